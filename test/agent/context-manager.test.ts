import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { ChatMessage } from '../../agent/chat-model.js';
import { fitContext } from '../../agent/policies/context-manager.js';
import type { Round } from '../../agent/state.js';
import { estimateTokens } from '../../graph/text/tokens.js';
import { call, finish, promptOf, resultsOf, useScriptedClinic } from './scripted-clinic.js';

const { withModel } = useScriptedClinic();
const idsIn = (text: string) => [...new Set(text.match(/\be[\da-f]{7}\b/g))];
const sizeOf = (messages: ChatMessage[]) => estimateTokens(messages.map(({ text }) => text).join(''));

function roundOf(number: number, quotes: string[]): Round {
  const facts = quotes.map((quote, at) => ({
    evidence: {
      ...{ documentId: 'd', title: 'Note', kind: 'reference' as const, locator: 'Summary', quote },
      id: `e${(number * 1000 + at).toString().padStart(7, '0')}`,
    },
  }));
  const text = facts.map(({ evidence }) => `[${evidence.id}] ${evidence.quote}`).join('\n');
  return {
    message: {
      role: 'assistant',
      text: '',
      calls: [{ id: `c${number}`, name: 'read_chunks', args: { page: number } }],
    },
    results: [{ text, summary: '', facts }],
  };
}
const fit = (rounds: Round[], room: number, rest: Partial<Parameters<typeof fitContext>[0]> = {}) =>
  fitContext(
    { history: [], opening: { message: 'Nail pitting?', facts: '', evidence: '' }, jpegs: [], rounds, ...rest },
    room,
  ).messages;
const filler = (count: number) => Array<string>(count).fill('Something else was seen in that series. '.repeat(5));

describe('fitContext', () => {
  it('compresses an observation over 4,096 tokens to its relevant lines and every id', () => {
    const small = roundOf(1, filler(60));
    const large = roundOf(2, [...filler(150), 'Nail pitting is common.']);
    const [first = '', second = ''] = fit([small, large], 100_000).flatMap((m) => (m.role === 'tool' ? [m.text] : []));
    expect(first).toBe(small.results[0]?.text);
    expect(estimateTokens(second)).toBeLessThanOrEqual(4096);
    expect(second).toContain('Nail pitting is common.');
    expect(idsIn(second)).toHaveLength(151);
  });

  it('sums up old exchanges, and keeps their ids', () => {
    const history = Array.from({ length: 12 }, (_, at) => ({
      asked: `Question ${at}`,
      answered: `${filler(25).join('')} [e${1_000_000 + at}]`,
    }));
    const messages = fit([], 100_000, { history });
    expect(messages[0]?.text).toContain('Earlier, in short: Question 0');
    expect(idsIn(JSON.stringify(messages))).toHaveLength(12);
  });

  it('stays within its room, answers every call and splits no character, whatever it is given', () => {
    const text = (most: number) =>
      fc
        .tuple(
          fc.constantFrom('itch ', '痒い', '😀', 'a\n'),
          fc.nat(most),
          fc.constantFrom('rash ', '😀'),
          fc.nat(most),
        )
        .map(([a, times, b, more]) => a.repeat(times) + b.repeat(more));
    const context = fc.record({
      opening: fc.record({ message: text(2000), facts: text(300), evidence: text(1000) }),
      history: fc.array(fc.record({ asked: text(400), answered: text(400) }), { maxLength: 12 }),
      withoutCalls: fc.boolean(),
    });
    const sizes = fc.array(fc.nat(60), { maxLength: 20, size: 'max' });
    fc.assert(
      fc.property(context, sizes, fc.integer({ min: 500, max: 30_000 }), (rest, counts, room) => {
        for (const each of [room, 500 + (room % 1000)]) {
          const messages = fit(
            counts.map((count, at) => roundOf(at, filler(count))),
            each,
            rest,
          );
          expect(sizeOf(messages)).toBeLessThanOrEqual(Math.min(each, 16_384));
          expect(messages.some(({ text: said }) => /\p{Cs}/u.test(said))).toBe(false);
          const calls = messages.flatMap((m) => (m.role === 'assistant' ? m.calls.map(({ id }) => id) : []));
          expect(messages.flatMap((m) => (m.role === 'tool' ? [m.callId] : []))).toEqual(calls);
        }
      }),
      { seed: 3, numRuns: 40 },
    );
  });
});

describe('a long consultation', () => {
  it('has its history summarised past 16,384 tokens, and can still cite what it read first', async () => {
    const read = (page: number) => call('read_chunks', { nodeId: 'disease:sarcoidosis', page }).calls;
    const { ask, requests } = await withModel([
      (_, at) =>
        at < 15
          ? { calls: [1, 2, 3, 4].flatMap((offset) => read(at * 4 + offset)) }
          : finish(`A granuloma series ended [${idsIn(resultsOf(requests[1]).join(' '))[0]}].`),
    ]);
    const reply = await ask();
    const last = promptOf(requests.at(-1));
    expect(last).toContain('Summary of your earlier steps');
    expect(Math.max(...requests.map((request) => estimateTokens(promptOf(request))))).toBeLessThan(16_384 + 600);
    expect(idsIn(last)).toEqual(expect.arrayContaining(idsIn(requests.flatMap(resultsOf).join(' '))));
    expect(reply.answer).toContain('A granuloma series ended [1].');
  });
});
