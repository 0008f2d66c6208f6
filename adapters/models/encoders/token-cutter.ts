/** More than medical English averages, so that one pass is usually enough. */
const CHARACTERS_PER_TOKEN = 6;
/** A prefix may end inside a word, which changes its last few tokens. */
const MARGIN = 16;

interface Tokenizer {
  encode(text: string, options?: { add_special_tokens?: boolean }): { ids: number[] };
}

/** Gives at most `limit` token ids, opening and closing marks included, and reads little more text than they cover. */
export function createTokenCutter(tokenizer: Tokenizer, limit: number): (text: string) => number[] {
  const bare = (text: string) => tokenizer.encode(text, { add_special_tokens: false }).ids;
  const word = bare('a');
  const marked = tokenizer.encode('a').ids;
  const at = marked.indexOf(word[0] ?? -1);
  const opening = marked.slice(0, at);
  const closing = marked.slice(at + word.length);
  const room = limit - opening.length - closing.length;

  return (text) => {
    for (let length = limit * CHARACTERS_PER_TOKEN; ; length *= 2) {
      const ids = bare(text.slice(0, length));
      if (length >= text.length || ids.length >= room + MARGIN) return [...opening, ...ids.slice(0, room), ...closing];
    }
  };
}
