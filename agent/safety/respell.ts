import { foldWord, type Word } from '../../graph/text/words.js';
import { splitList } from './wording.js';

export interface Spelling {
  /** Words whose likely slips are corrected. */
  guarded: string;
  /** Real words that are one slip away from a guarded one. */
  real: string;
  /** Other spellings, by the word they stand for. */
  variants: Record<string, string>;
}

const VOWELS = 'aeiou';

/** Corrects the slips of a hurried typist. Swapping consonants is left out: it turns "painted" into "fainted". */
export function createRespeller(spelling: Spelling): (words: readonly Word[]) => Word[] {
  const corrections = new Map<string, string>();
  const guarded = spelling.guarded.split(/\s+/);
  for (const word of guarded) {
    const key = foldWord(word);
    for (const slip of slipsOf(key)) corrections.set(slip, key);
  }
  for (const word of [...guarded, ...spelling.real.split(/\s+/)]) corrections.delete(foldWord(word));
  for (const [word, variants] of Object.entries(spelling.variants)) {
    for (const variant of splitList(variants)) corrections.set(foldWord(variant), foldWord(word));
  }
  return (words) =>
    words.map((word) => {
      const key = corrections.get(word.key);
      return key ? { ...word, key } : word;
    });
}

function slipsOf(word: string): string[] {
  const slips = word.endsWith('ing') ? [word.slice(0, -1)] : [];
  for (let at = 1; at < word.length; at++) {
    const [head, letter, tail] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)];
    slips.push(head + letter + letter + tail);
    if (tail) slips.push(head + tail, head + tail.charAt(0) + letter + tail.slice(1));
    if (at > 3) slips.push(`${head}e${letter}${tail}`);
    if (VOWELS.includes(letter)) for (const vowel of VOWELS) slips.push(head + vowel + tail);
  }
  return slips;
}
