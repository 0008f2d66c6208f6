import { z } from 'zod';
import { readDataFile } from '../../graph/data-file.js';
import { stemsOf } from '../../graph/text/overlap.js';
import { createPhraseMatcher, matcherOfLists } from '../../graph/text/phrase-matcher.js';
import { splitWords, type Word, wordSet } from '../../graph/text/words.js';
import { loadTerms } from '../../graph/vocabulary/terms.js';
import type { Vocabulary } from '../../graph/vocabulary/vocabulary.js';

const wordingsSchema = z.strictObject({
  weighty: z.record(z.string(), z.array(z.string())),
  alike: z.array(z.array(z.string())),
  framing: z.string(),
  contrast: z.string(),
});

function loadWordings() {
  const { weighty, alike, framing, contrast } = readDataFile('agent/citations/wordings.yaml', wordingsSchema);
  return {
    terms: loadTerms(),
    weighty: matcherOfLists(weighty),
    alike: createPhraseMatcher(alike.flatMap((list, at) => list.map((wording) => [wording, at] as const))),
    framing: wordSet(framing),
    contrast: wordSet(contrast),
  };
}

/** Read on first use, since an installation without a chat model never needs them. */
let wordings: ReturnType<typeof loadWordings> | undefined;

const NEGATORS = wordSet('no not never non nor neither without cannot cant isnt arent doesnt dont wont');
const NEGATOR_REACH = 5;
/** How a list of what a disease lacks begins. */
const DENYING_LIST = /^\W*(?:never|not a feature|absent)\s*:/i;

/** A sentence or a quote, read for comparison with another. */
export type Statement = ReturnType<typeof readStatement>;

export function readStatement(text: string, vocabulary: Vocabulary) {
  wordings ??= loadWordings();
  const { terms, weighty, alike, framing, contrast } = wordings;
  const words = splitWords(text);
  const denies = DENYING_LIST.test(text);
  return {
    words: words.map((word) => {
      const [stem] = stemsOf(text.slice(word.start, word.end));
      return { ...word, stem, frames: framing.has(word.key) };
    }),
    findings: vocabulary.read(words).map((mention) => (denies ? { ...mention, status: 'absent' as const } : mention)),
    terms: terms.match(words),
    alike: alike.match(words),
    weighty: weighty.match(words).map((match) => ({ ...match, denied: denies || isDenied(words, match.first) })),
    negates: words.some(({ key }) => NEGATORS.has(key)),
    contrasts: words.some(({ key }) => contrast.has(key)),
  };
}

function isDenied(words: readonly Word[], first: number): boolean {
  if (/^(?:incur|non|unsafe)/.test(words[first]?.key ?? '')) return true;
  for (let at = first - 1; at >= Math.max(0, first - NEGATOR_REACH) && words[at + 1]?.after === 'space'; at--) {
    const key = words[at]?.key ?? '';
    if (key === 'and' || key === 'but') return false;
    if (NEGATORS.has(key)) return true;
  }
  return false;
}
