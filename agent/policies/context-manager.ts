import { coverage, stemsOf } from '../../graph/text/overlap.js';
import { estimateTokens } from '../../graph/text/tokens.js';
import type { CaseMemory } from '../case/case-memory.js';
import type { ChatMessage } from '../chat-model.js';
import { EVIDENCE_MARK } from '../citations/evidence.js';
import type { Round } from '../state.js';

/** SkinMind's limits, in tokens. A smaller model gets less of both. */
const LIMITS = { observation: 4096, history: 16_384 };
/** Under this, a prompt holds too little to answer from, so it is sent as it is and the server decides. */
const LEAST_ROOM = 500;

export interface Opening {
  /** What the user wrote. */
  message: string;
  /** What code knows of the case. */
  facts: string;
  evidence: string;
}

/**
 * The messages for one model call, within `room` tokens. An observation that is too long keeps its most relevant
 * lines; a history that is too long has its oldest rounds summarised. Evidence ids survive both, and no model is called.
 */
export function fitContext(
  context: { history: CaseMemory['history']; opening: Opening; jpegs: Uint8Array[]; rounds: readonly Round[] },
  room: number,
): { messages: ChatMessage[]; evidenceTokens: number } {
  const budget = Math.max(LEAST_ROOM, Math.min(LIMITS.history, room));
  const { opening, rounds } = context;
  const stems = stemsOf(`${opening.message} ${opening.facts}`);
  const observationLimit = Math.min(LIMITS.observation, budget / 4);

  const message = shorten(opening.message, budget * 0.4);
  const facts = shorten(opening.facts, budget * 0.25);
  const evidence = compress(opening.evidence, observationLimit, stems);
  let left = budget - estimateTokens(message + facts + evidence);
  const earlier = fitHistory(context.history, left / 3);
  left -= sizeOf(earlier);

  const transcripts = rounds.map((round) => transcriptOf(round, (text) => compress(text, observationLimit, stems)));
  let from = 0;
  if (sizeOf(transcripts.flat()) > left) {
    // Recent rounds stay whole, in two thirds of what is left. The summary has the rest.
    while (from < rounds.length && sizeOf(transcripts.slice(from).flat()) > (left * 2) / 3) from++;
  }
  const kept = transcripts.slice(from).flat();
  const summary = from > 0 ? summarise(rounds.slice(0, from), left - sizeOf(kept), stems) : '';

  const text = [facts, evidence, summary, `The user's message:\n<message>\n${message}\n</message>`]
    .filter(Boolean)
    .join('\n\n');
  return {
    messages: [...earlier, { role: 'user', text, jpegs: context.jpegs }, ...kept],
    evidenceTokens: estimateTokens(evidence + summary) + sizeOf(kept.filter(({ role }) => role === 'tool')),
  };
}

function sizeOf(messages: readonly ChatMessage[]): number {
  const calls = (message: ChatMessage) => (message.role === 'assistant' ? JSON.stringify(message.calls) : '');
  return messages.reduce((sum, message) => sum + 4 + estimateTokens(message.text + calls(message)), 0);
}

/** Every call gets its result, since servers refuse a history with an unanswered one. */
function transcriptOf({ message, results, feedback }: Round, fit: (text: string) => string): ChatMessage[] {
  const answers = message.calls.map(
    ({ id }, at): ChatMessage => ({ role: 'tool', callId: id, text: feedback ?? fit(results[at]?.text ?? 'Not run.') }),
  );
  return [message, ...(answers.length > 0 ? answers : [{ role: 'user', text: feedback ?? 'Go on.' } as const])];
}

/** Keeps the lines most relevant to the case, in their order, and lists the ids of the rest. */
export function compress(text: string, limit: number, stems: ReadonlySet<string>): string {
  if (estimateTokens(text) <= limit) return text;
  const idsIn = (some: string) => [...new Set([...some.matchAll(EVIDENCE_MARK)].map(([, id]) => id))];
  const lines = text
    .split('\n')
    .map((line, at) => ({ line, at, score: line.startsWith('[') ? coverage(stems, line) : 1 }));
  let left = limit - estimateTokens(idsIn(text).join(' ')) - 20;
  const kept = lines
    .sort((a, b) => b.score - a.score || a.at - b.at)
    .filter(({ line }) => {
      const size = estimateTokens(line) + 1;
      if (size > left) return false;
      left -= size;
      return true;
    })
    .sort((a, b) => a.at - b.at)
    .map(({ line }) => line);
  const unread = idsIn(text).filter((id) => !kept.some((line) => line.startsWith(`[${id}]`)));
  const note =
    unread.length > 0
      ? `Left out; read_chunks takes these as evidenceId: ${unread.join(' ')}`
      : 'The rest is left out.';
  return [...kept, note].join('\n');
}

function summarise(rounds: readonly Round[], limit: number, stems: ReadonlySet<string>): string {
  const lines = rounds.flatMap(({ message, results, feedback }) => [
    ...message.calls.flatMap(({ name, args }, at) => [
      `You called ${name} ${shorten(JSON.stringify(args), 30)}`,
      ...(results[at]?.facts ?? []).map(
        ({ evidence }) => `[${evidence.id}] ${evidence.quote.replace(/\s+/g, ' ')} (${evidence.title})`,
      ),
    ]),
    ...(feedback ? [feedback] : []),
  ]);
  return `Summary of your earlier steps:\n${compress([...new Set(lines)].join('\n'), limit, stems)}`;
}

/** The latest exchanges whole, and before them one that sums up the rest: what was asked, and what was cited. */
function fitHistory(history: CaseMemory['history'], limit: number): ChatMessage[] {
  const exchange = ({ asked, answered }: CaseMemory['history'][number]): ChatMessage[] => [
    { role: 'user', text: asked },
    { role: 'assistant', text: answered, calls: [] },
  ];
  const whole = history.map(exchange);
  if (sizeOf(whole.flat()) <= limit) return whole.flat();
  let from = 0;
  while (from < whole.length && sizeOf(whole.slice(from).flat()) > limit / 2) from++;
  const older = history.slice(0, from);
  const cited = new Set(older.flatMap(({ answered }) => [...answered.matchAll(EVIDENCE_MARK)].map(([, id]) => id)));
  const summary = {
    asked: `Earlier, in short: ${shorten(older.map(({ asked }) => asked).join(' / '), limit / 3)}`,
    answered: `I answered${cited.size > 0 ? `, citing ${[...cited].join(' ')}` : ''}.`,
  };
  return [...exchange(summary), ...whole.slice(from).flat()];
}

/** Cuts the middle, since a message's question is usually at one end. */
export function shorten(text: string, limit: number): string {
  const size = estimateTokens(text);
  if (size <= limit) return text;
  const half = Math.max(1, Math.floor((text.length * limit) / size / 2));
  return `${text.slice(0, half)} (…) ${text.slice(-half)}`;
}
