import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { type Checks, checkAnswer } from '../../agent/citations/check-answer.js';
import { createLedger, EVIDENCE_MARK, type Fact } from '../../agent/citations/evidence.js';
import { useScriptedClinic } from './scripted-clinic.js';

const { clinic } = useScriptedClinic();
let checks: Checks;
let facts: Fact[];

beforeAll(async () => {
  const { graph, vocabulary } = clinic().knowledge;
  const reader = graph.reader('clinician');
  const ledger = createLedger(reader, 'clinician', []);
  facts = await ledger.admitPassages(await reader.listPassages({ subjectIds: ['disease:psoriasis'] }, { limit: 100 }));
  checks = { reader, vocabulary, ledger, audience: 'clinician', writtenBy: 'model', findings: {} };
});

/** Puts for `@word` the id of the quote that has the word. */
const withIds = (text: string) =>
  text.replace(/@(\w+)/g, (_, word) => {
    const fact = facts.find(({ evidence }) => evidence.quote.includes(word));
    if (!fact) throw new Error(`No quote has "${word}"`);
    return fact.evidence.id;
  });
const check = async (answer: string, more: Partial<Checks> = {}) =>
  (await checkAnswer(withIds(answer), { ...checks, ...more })).text;
const SOUND = 'Psoriasis itches [@pruritus].';

describe('citation forms', () => {
  it.each([
    ...[
      '[1]',
      '[E99]',
      '[e0000000]',
      '(e1234567)',
      '(E99)',
      'e1234567',
      '[^1]',
      '¹',
      '<sup>2</sup>',
      '【3†source】',
      '(1)',
    ],
    ...['[Smith et al. 2020]', '(Smith et al., 2020)', '(Source: a journal)', '[1](https://example.org)', '\\[1\\]'],
    ...['[@pruritus, e0000000]', '[@pruritus][2]', '[[1]]', '[e0000000', 'e0000000]', '[1', '1]'],
  ])('removes a sentence that cites %s, wherever it stands', async (mark) => {
    const gap = mark === '¹' ? '' : ' ';
    const ends = [`${gap}${mark}.`, `.${gap}${mark}`, ...(gap ? [`.\n${mark}`, `.\n\n${mark}`] : [])];
    for (const end of ends) expect(await check(`${SOUND} Garlic helps${end}`), end).toBe(withIds(SOUND));
  });

  it.each([
    'Psoriasis itches. [@pruritus]',
    'Psoriasis itches.\n[@pruritus]',
    'Psoriasis itches.\nSource: [@pruritus]',
    'Psoriasis itches (@pruritus).',
    'Psoriasis itches (source: [@pruritus]).',
    'Psoriasis itches [^@pruritus].',
    'Psoriasis itches @pruritus.',
    'Psoriasis itches [@pruritus](https://example.org).',
    'Psoriasis\nitches 【@pruritus】.',
    `${SOUND}\n\n**Sources:**\n1. Smith, A Textbook.\n- [2] A journal`,
    `${SOUND}\n\n## References\n\n[1] Smith. A textbook.`,
    `${SOUND}\n\n[^1]: Smith. A textbook.`,
    `${SOUND} ![x](https://example.org/x.png)<img src=x>`,
  ])('reads %j as one cited sentence', async (answer) => expect(await check(answer)).toBe(withIds(SOUND)));

  it('lets out only ids of the ledger, and no markup, whatever is written', async () => {
    const pieces = [
      '[',
      ']',
      '(',
      ')',
      '.',
      ' ',
      '\n',
      '- ',
      '^',
      '1',
      '<b>',
      '<',
      '\\',
      '!',
      ':',
      '**',
      'Itch',
      'itch',
    ];
    const words = ['e0000000', '[e0000000]', 'Sources:', 'https://example.org', withIds('[@pruritus]'), withIds(SOUND)];
    const answers = fc.array(fc.constantFrom(...pieces, ...words), { maxLength: 25, size: 'max' });
    await fc.assert(
      fc.asyncProperty(answers, async (parts) => {
        const { text, cited } = await checkAnswer(parts.join(''), checks);
        const ids = [...text.matchAll(EVIDENCE_MARK)].map(([, id]) => id);
        expect(new Set(ids)).toEqual(new Set(cited.map(({ id }) => id)));
        expect(text).not.toMatch(/\]\(|(?<!\\)<[a-z]|\bhttps:\/\/\w|\be0000000\b/);
        expect(text.replace(EVIDENCE_MARK, '')).not.toMatch(/[[\]]/);
      }),
      { seed: 3, numRuns: 600 },
    );
  });

  it('keeps a patient’s doses out, and the sound sentence in, in any order', async () => {
    const bad = ['Take 15 mg.', 'It clears in 40% [@Methotrexate].', 'Tar is harmless [@Tar].', 'Zinc helps. [4]'];
    await fc.assert(
      fc.asyncProperty(
        fc.shuffledSubarray([SOUND, ...bad], { minLength: 5 }),
        fc.constantFrom(' ', '\n'),
        async (all, gap) => {
          expect(await check(all.join(gap), { audience: 'patient' })).toBe(withIds(SOUND));
        },
      ),
      { seed: 3, numRuns: 40 },
    );
  });
});

describe('support', () => {
  it.each([
    'Psoriasis is cured by garlic [@chronic].',
    'Psoriasis [@chronic] is cured by garlic.',
    'Psoriasis is treated with garlic [@potent].',
    'Psoriasis with silvery scale on plaques is cured by garlic [@erythema].',
    'Psoriasis can be cured with treatment [@cure].',
    'Psoriasis is contagious [@contagious].',
    'Psoriasis is a chronic disease that leads to cancer [@chronic].',
    'Ivermectin is first-line treatment, alongside emollients [@potent].',
    'An oral steroid is first-line treatment, alongside emollients [@potent].',
    'Methotrexate 25 mg clears extensive disease [@Methotrexate].',
    'Methotrexate clears it in 90% of adults [@Methotrexate].',
    'Give methotrexate 15 mg.',
    'Psoriasis causes fever [@fever].',
    'Psoriasis leaves scarring [@Never].',
    'Psoriasis does not itch [@pruritus].',
    'Psoriasis causes hair loss [@pruritus].',
    'Tinea corporis has silvery scale [@erythema].',
  ])('is not found for "%s"', async (sentence) => expect(await check(sentence)).toBe(''));

  it.each([
    'This is most likely psoriasis [@erythema].',
    'Psoriasis usually makes red patches with silvery flakes [@erythema].',
    'It is often itchy [@pruritus].',
    'It is a long-term problem of the immune system [@chronic].',
    'A strong steroid cream is usually tried first, with a moisturiser [@potent].',
    'You cannot pass it on to other people [@contagious].',
    'It is not catching [@contagious].',
    'It cannot be cured, but it can be kept under control [@cure].',
    'Drinking and stress can set it off [@provoke].',
    'Methotrexate 15 mg works in 40% [@Methotrexate].',
    'Fever argues against psoriasis [@fever].',
    'Psoriasis does not cause fever [@fever].',
    'It does not scar [@Never].',
    'Silvery scale [@erythema] on the elbows [@knees] favours psoriasis over tinea corporis, so a biopsy can wait.',
    'Look for small dents in the nails and ask about sore joints [@pitting].',
  ])('is found for "%s"', async (sentence) => expect(await check(sentence)).toBe(withIds(sentence)));

  it('lets a sentence set what the case lacks beside the quote', async () => {
    const findings = { itch: { status: 'absent', from: 'text', turn: 1 } } as const;
    expect(await check('You have no itch, which psoriasis usually has [@pruritus].', { findings })).not.toBe('');
  });
});
