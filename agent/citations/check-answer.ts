import { rankOf } from '../../graph/knowledge.js';
import { splitSentences } from '../../graph/text/sentences.js';
import { marksOf } from '../answers/wording.js';
import type { Reply } from '../reply.js';
import { isFitForPatients } from '../safety/patient-language.js';
import type { Turn } from '../turn.js';
import type { Evidence } from './evidence.js';
import { normalise } from './normalise.js';
import { lackOfSupport, type Sources } from './support.js';

const BRACKETS = /(?:\s*\[[^[\]]*\])+/g;
const LINE_START = /^\s*(?:(?:[-*+]|\d+[.)])\s+)?/;

export type Checks = Sources &
  Pick<Turn, 'ledger' | 'audience'> & {
    /** The builtin policy writes only from its quotes, so only its ids need checking. */
    writtenBy: Reply['policy'];
  };

export interface CheckedAnswer {
  /** What may go out. Every bracket in it is an id of the ledger. */
  text: string;
  cited: Evidence[];
  removed: { sentence: string; reason: string }[];
}

/** Checks an answer sentence by sentence, and drops those that fail. */
export async function checkAnswer(answer: string, checks: Checks): Promise<CheckedAnswer> {
  const byModel = checks.writtenBy === 'model';
  const cited: Evidence[] = [];
  const removed: CheckedAnswer['removed'] = [];
  const lines: string[] = [];
  const said = new Set<string>();
  for (const line of (byModel ? normalise(answer) : answer).split('\n')) {
    const start = LINE_START.exec(line)?.[0] ?? '';
    const sentences = sentencesOf(line.slice(start.length));
    const kept: string[] = [];
    for (const sentence of sentences) {
      // Small models go round in circles.
      if (byModel && said.has(sentence)) continue;
      said.add(sentence);
      const verdict = await checkSentence(sentence, checks);
      if ('reason' in verdict) removed.push({ sentence, reason: verdict.reason });
      else {
        cited.push(...verdict.evidence);
        kept.push(verdict.text);
      }
    }
    if (kept.length > 0) lines.push(start + kept.join(' '));
    else if (sentences.length === 0) lines.push('');
  }
  const text = lines.join('\n').replace(/\n{3,}/g, '\n\n');
  return { text: text.trim(), cited, removed };
}

function sentencesOf(line: string): string[] {
  // Brackets are blanked for the split, so that "[Smith et al. 2020]" cannot end a sentence halfway.
  // A full stop moves behind the marks that close its emphasis, so that they stay with their sentence.
  const blanked = line
    .replace(/\[[^[\]]*\]/g, (marks) => `${'X'.repeat(marks.length - 1)}x`)
    .replace(/([.!?])([*_]+)(?=\s|$)/g, (_, stop: string, marks: string) => 'x'.repeat(marks.length) + stop);
  return splitSentences(blanked).map(({ start, end }) => line.slice(start, end));
}

async function checkSentence(
  sentence: string,
  checks: Checks,
): Promise<{ text: string; evidence: Evidence[] } | { reason: string }> {
  const marks = [...sentence.matchAll(BRACKETS)];
  const groups = marks.map(([group]) =>
    group
      .split(/[\s,;[\]^]+/)
      .filter(Boolean)
      .map((id) => checks.ledger.get(id.toLowerCase())),
  );
  if (groups.flat().includes(undefined)) return { reason: 'cites an id that you were not given' };
  const ranked = (groups as Evidence[][]).map((group) => group.sort((a, b) => rankOf(a.kind) - rankOf(b.kind)));
  const evidence = ranked.flat();
  let at = 0;
  const text = sentence.replace(BRACKETS, () => ` ${marksOf(ranked[at++] ?? [])}`.trimEnd());
  if (checks.writtenBy !== 'model') return { text, evidence };

  const proseOf = (some: string) => some.replace(BRACKETS, '').replace(/[*_`]/g, '');
  const prose = proseOf(sentence);
  if (/[[\]]/.test(prose)) return { reason: 'has a citation that is not closed' };
  if (checks.audience === 'patient' && !isFitForPatients(prose))
    return { reason: 'gives a patient a dose, a percentage or reassurance' };
  const citedTo = proseOf(sentence.slice(0, marks.at(-1)?.index)).length;
  const reason = await lackOfSupport({ prose, citedTo, evidence }, checks);
  // In Markdown, "[1](x)" is a link, and a line that starts "[1]: x" turns every [1] into one.
  return reason
    ? { reason }
    : {
        text: text
          .replace(/\]\(/g, '] (')
          .replace(/^(\W*\[\w+\]):/, '$1')
          .trim(),
        evidence,
      };
}
