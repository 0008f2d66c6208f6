/**
 * A chat model's token count, estimated on the high side. Each model has a tokenizer of its own, and budgets
 * only need a bound: English medical prose runs at about four characters a token, other scripts at about one.
 */
export function estimateTokens(text: string): number {
  const wide = text.match(/[^\p{ASCII}]/gu)?.length ?? 0;
  return Math.ceil((text.length - wide) / 3.7 + wide);
}
