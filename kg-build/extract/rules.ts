import { z } from 'zod';
import { readDataFile } from '../../graph/data-file.js';
import { FREQUENCIES, type Frequency, TOPICS, type Topic } from '../../graph/knowledge.js';
import { matcherOfLists } from '../../graph/text/phrase-matcher.js';
import { splitWords, type Word } from '../../graph/text/words.js';

const CUES = [
  'general-subsections',
  'describes',
  'affects',
  'predisposes',
  'causes',
  'spreads',
  'digressions',
  'cautions',
  'title-words',
  'disease-words',
] as const;
export type Cue = (typeof CUES)[number];

const wordings = z.array(z.string());
const rules = readDataFile(
  'kg-build/extract/rules.yaml',
  z.strictObject({
    topics: z.partialRecord(z.enum(TOPICS), wordings),
    labels: z.strictObject({
      frequency: z.record(z.string(), z.enum(FREQUENCIES)),
      denial: wordings,
      urgency: wordings,
      prevalence: wordings,
    }),
    frequencies: z.record(z.enum(FREQUENCIES), wordings),
    ...(Object.fromEntries(CUES.map((cue) => [cue, wordings])) as Record<Cue, typeof wordings>),
  }),
);

const topics = matcherOfLists<Topic>(rules.topics);
const frequencies = matcherOfLists<Frequency>(rules.frequencies);
const cues = new Map(CUES.map((cue) => [cue, matcherOfLists({ [cue]: rules[cue] })]));

export const LABELS = rules.labels;

export function topicOfHeading(heading: string): Topic | undefined {
  const found = topics.match(splitWords(heading)).map((match) => match.value);
  return (Object.keys(rules.topics) as Topic[]).find((topic) => found.includes(topic));
}

export function hasCue(cue: Cue, words: readonly Word[]): boolean {
  return (cues.get(cue)?.match(words).length ?? 0) > 0;
}

/** The frequency that prose gives to the finding at these words: "fever is rare", or the last such word before it. */
export function frequencyAt(words: readonly Word[], at: { first: number; last: number }): Frequency | undefined {
  const found = frequencies.match(words);
  return (
    found.find((match) => match.first === at.last + 1 && match.value === 'rarely') ??
    found.findLast((match) => match.last < at.first)
  )?.value;
}

/** Splits "Usually: itch" into its label, in lower case, and where the rest starts. */
export function labelOf(statement: string): { label: string; rest: number } | undefined {
  const match = /^[*_]*([^:\n*_]{2,60})[*_]*:[*_]*\s/.exec(statement);
  return match?.[1] ? { label: match[1].toLowerCase(), rest: match[0].length } : undefined;
}
