import type { Word } from '../../graph/text/words.js';
import type { Hit } from './find-chains.js';
import type { WordingFinder } from './find-wordings.js';
import type { Wording } from './wording.js';

/** Why a word is not about how someone is now: it is `general` knowledge or supposition, or the distant `past`. */
export type Frame = 'general' | 'past';

export const CUES = [
  'questions',
  'personal',
  'owned',
  'warnings',
  'history',
  'recentHistory',
  'resumptions',
  'dates',
  'pastVerbs',
  'ongoing',
] as const;
export type Cues = Record<(typeof CUES)[number], Wording[]>;

/** Unpunctuated text gives no end to a frame, and one that runs on would hide an emergency. */
const LONGEST_QUESTION = 24;
const LONGEST_LEAD = 12;
const LONGEST_RECALL = 8;
const SHORT_RECALL = 3;

/** The frame of each word that has one. `context.yaml` describes the cues. */
export function readFrames(words: readonly Word[], finder: WordingFinder, cues: Cues): (Frame | undefined)[] {
  const frames: (Frame | undefined)[] = new Array(words.length);
  const hitsOf = (wordings: Wording[]) => wordings.flatMap((wording) => finder.find(wording));
  const resumptions = finder.cover(cues.resumptions);
  const ongoing = finder.cover(cues.ongoing);
  const pastVerbs = finder.cover(cues.pastVerbs);

  /** The index after the last word that a frame starting at `from` reaches. */
  function reach(from: number, longest: number, ends?: ReadonlySet<number>): number {
    let at = from;
    while (at < from + longest && (words[at]?.after ?? 'stop') !== 'stop' && !ends?.has(at)) at++;
    return at;
  }

  function holds(places: ReadonlySet<number>, from: number, to: number): boolean {
    for (let at = from; at < to; at++) if (places.has(at)) return true;
    return false;
  }

  function recallStart({ first }: Hit): number {
    let at = first;
    for (; at > first - LONGEST_RECALL && words[at]?.after === 'space'; at--) {
      // In "the seizure was two years ago", what is recalled comes before the verb.
      if (pastVerbs.has(at - 1) && at < first) return at - 1;
      if (resumptions.has(at - 1)) break;
    }
    return Math.max(at, first - SHORT_RECALL);
  }

  const recent = finder.cover(cues.recentHistory);
  for (const { first, last } of hitsOf(cues.history)) {
    if (recent.has(first) || words[first - 1]?.key === 'no') continue;
    const end = reach(last + 1, LONGEST_LEAD, resumptions);
    if (!holds(ongoing, last + 1, end + 1)) frames.fill('past', last + 1, end);
  }
  for (const date of hitsOf(cues.dates)) {
    const start = recallStart(date);
    if (holds(ongoing, start - 1, date.first) || holds(ongoing, date.last + 1, reach(date.last + 1, 3))) continue;
    frames.fill('past', start, date.last + 1);
    // "In 2015 I had a seizure".
    const verb = [1, 2].map((offset) => date.last + offset).find((at) => pastVerbs.has(at));
    if (verb && words[date.first]?.after !== 'space')
      frames.fill('past', verb, reach(verb + 1, LONGEST_RECALL, resumptions));
  }

  if (hitsOf(cues.owned).length > 0) return frames;
  for (const { last } of hitsOf(cues.warnings))
    frames.fill('general', last + 1, reach(last + 1, LONGEST_LEAD, resumptions));
  const personal = finder.cover(cues.personal);
  for (const { first, last } of hitsOf(cues.questions)) {
    if (words[first]?.after === 'space') continue;
    const end = reach(last + 1, LONGEST_QUESTION);
    if (!holds(personal, last + 1, end)) frames.fill('general', first, end);
  }
  return frames;
}
