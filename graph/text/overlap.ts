import { contentWords } from './words.js';

/** A word without its ending, so that "treated" meets "treatment". Cruder than a stemmer, and slower to confuse words. */
function stemOf(key: string): string {
  return key.length > 4 ? key.replace(/(?:ing|ed|ment|ness|ly|an(?:t|cy)|y|e)$/, '') : key;
}

export function stemsOf(text: string): Set<string> {
  return new Set(contentWords(text).map(stemOf));
}

/** The share of the stems that a text has, from 0 to 1. */
export function coverage(stems: ReadonlySet<string>, text: string): number {
  if (stems.size === 0) return 0;
  const present = stemsOf(text);
  return [...stems].filter((stem) => present.has(stem)).length / stems.size;
}
