import { type Audience, rankOf } from '../../graph/knowledge.js';
import { findDoses } from '../../graph/text/doses.js';
import { coverage, stemsOf } from '../../graph/text/overlap.js';
import { splitSentences } from '../../graph/text/sentences.js';
import { marksOf } from '../answers/wording.js';
import type { Reply } from '../reply.js';
import { isFitForPatients } from '../safety/patient-language.js';
import type { Evidence, Ledger } from './evidence.js';

const BRACKETS = /(?:\s*\[[^[\]]*\])+/g;
const LINE_START = /^\s*(?:(?:[-*+]|\d+[.)])\s+)?/;

interface Checks {
  ledger: Ledger;
  audience: Audience;
  /** The builtin policy writes only from its quotes, so only its ids need checking. */
  writtenBy: Reply['policy'];
}

export interface CheckedAnswer {
  /** What may go out. Every bracket in it is an id of the ledger. */
  text: string;
  cited: Evidence[];
  removed: { sentence: string; reason: string }[];
}

/** Checks an answer sentence by sentence, and drops those that fail. */
export function checkAnswer(answer: string, checks: Checks): CheckedAnswer {
  const cited: Evidence[] = [];
  const removed: CheckedAnswer['removed'] = [];
  const lines = (checks.writtenBy === 'model' ? normalise(answer) : answer).split('\n').flatMap((line) => {
    const start = LINE_START.exec(line)?.[0] ?? '';
    const body = line.slice(start.length);
    // Brackets are blanked for the split, so that "[Smith et al. 2020]" cannot end a sentence halfway.
    const spans = splitSentences(body.replace(/\[[^[\]]*\]/g, (marks) => 'X'.repeat(marks.length)));
    const kept = spans.flatMap((span) => {
      const sentence = body.slice(span.start, span.end);
      const verdict = checkSentence(sentence, checks);
      if ('reason' in verdict) removed.push({ sentence, reason: verdict.reason });
      else cited.push(...verdict.evidence);
      return 'reason' in verdict ? [] : [verdict.text];
    });
    return kept.length > 0 ? [start + kept.join(' ')] : spans.length > 0 ? [] : [''];
  });
  return {
    text: lines
      .join('\n')
      .replace(/\n{3,}/g, '\n\n')
      .trim(),
    cited,
    removed,
  };
}

/** Takes out links, images and HTML, and puts citations in one form, inside the sentence that they follow. */
function normalise(answer: string): string {
  return answer
    .replace(/\r/g, '')
    .replace(/!\[[^\]]*\]\([^)]*\)|<\/?[a-z!][^<>]*>/gi, '')
    .replace(/\[(\^?e?[\da-f]{1,8})\]\([^)\s]*\)/gi, '[$1]')
    .replace(/\[([^\]]*)\]\((?:[a-z]+:|[/#])[^)]*\)/gi, '$1')
    .replace(/\b(?:https?:\/\/|www\.)\S*[^\s.,;)]/gi, '(link removed)')
    .replace(/<(?=\S)/g, '\\<')
    .replace(/\\?[【［]|\\\[/g, '[')
    .replace(/\\?[】］]|\\\]/g, ']')
    .replace(/\((e[\da-f]{7}(?:[,;]\s*e[\da-f]{7})*)\)/g, '[$1]')
    .replace(/\n+((?:\[[^[\]]*\][ ,]*)+)(?=\n|$)/g, ' $1')
    .replace(/([.!?]["”')*]*)((?:[ \t]*\[[^[\]]*\])+)\.?/g, '$2$1')
    .replace(/^#+\s*(.*)$/gm, '**$1**');
}

function checkSentence(
  sentence: string,
  { ledger, audience, writtenBy }: Checks,
): { text: string; evidence: Evidence[] } | { reason: string } {
  const groups = [...sentence.matchAll(BRACKETS)].map(([group]) =>
    group
      .split(/[\s,;[\]^]+/)
      .filter(Boolean)
      .map((id) => ledger.get(id.toLowerCase())),
  );
  if (groups.flat().includes(undefined)) return { reason: 'cites an id that you were not given' };
  const ranked = (groups as Evidence[][]).map((group) => group.sort((a, b) => rankOf(a.kind) - rankOf(b.kind)));
  const evidence = ranked.flat();
  const reason = writtenBy === 'model' ? faultOf(sentence.replace(BRACKETS, ''), evidence, audience) : undefined;
  if (reason) return { reason };
  let at = 0;
  return { text: sentence.replace(BRACKETS, () => ` ${marksOf(ranked[at++] ?? [])}`.trimEnd()), evidence };
}

/** A word match cannot prove that a quote supports a sentence. It does catch the wrong quote, and a changed figure. */
function faultOf(prose: string, evidence: readonly Evidence[], audience: Audience): string | undefined {
  if (audience === 'patient' && !isFitForPatients(prose)) return 'gives a patient a dose, a percentage or reassurance';
  const quotes = evidence.map(({ quote }) => quote).join(' ');
  const quotedDoses = findDoses(quotes).map((dose) => JSON.stringify(dose));
  if (findDoses(prose).some((dose) => !quotedDoses.includes(JSON.stringify(dose))))
    return 'gives a dose that no cited quote gives';
  if (evidence.length === 0) return undefined;
  const percentages = (text: string) => [...text.matchAll(/(\d+(?:\.\d+)?)\s?%/g)].map(([, figure]) => figure);
  if (percentages(prose).some((figure) => !percentages(quotes).includes(figure)))
    return 'gives a percentage that its quote does not';
  const stems = stemsOf(prose);
  const unrelated = evidence.find(({ quote, title }) => coverage(stems, `${quote} ${title}`) === 0);
  return unrelated && `has nothing in common with its quote ${unrelated.id}`;
}
