import { describe, expect, it } from 'vitest';
import { nameKey } from '../../graph/identifiers.js';
import { findDoses } from '../../graph/text/doses.js';
import { createPhraseMatcher, expandWording } from '../../graph/text/phrase-matcher.js';
import { splitQuotable, unwrapLines } from '../../graph/text/quotable.js';
import { contentWords, foldWord, splitWords } from '../../graph/text/words.js';

describe('words', () => {
  it.each([
    ['Oedema', 'edema'],
    ['tumours', 'tumor'],
    ['generalised', 'generalized'],
    ['patches', 'patch'],
    ['allergies', 'allergy'],
    ['Sézary’s', 'sezary'],
    ['grey', 'gray'],
  ])('folds %s and %s alike', (a, b) => expect(foldWord(a)).toBe(foldWord(b)));

  it('takes no singular for a plural', () => {
    const words = ['abscess', 'psoriasis', 'pruritus', 'does'];
    expect(words.map(foldWord)).toEqual(words);
  });

  it('gives each word its place and what parts it from the last', () => {
    const text = "🙂 It's 38.5, e.g. red-hot. No\nfever";
    expect(splitWords(text).map(({ start, end, after }) => `${after} ${text.slice(start, end)}`)).toEqual([
      "stop It's",
      'space 38.5',
      'pause e',
      'space g',
      'space red',
      'space hot',
      'stop No',
      'stop fever',
    ]);
  });

  it('keeps each content word once', () =>
    expect(contentWords('What is the rash? Rashes itch')).toEqual(['rash', 'itch']));

  it('keeps the capitals of an abbreviation only if it could be a word', () => {
    expect(['TEN', 'ten', 'BCC'].map(nameKey)).toEqual(['TEN', 'ten', 'bcc']);
  });
});

describe('the phrase matcher', () => {
  const wordings = ['chest', 'chest pain', 'itch(y|)', 'flat ... spot'];
  const matcher = createPhraseMatcher(wordings.map((wording) => [wording, wording] as const));

  it('spells out alternatives', () => expect(expandWording('(a|b) c(d|)')).toEqual(['a cd', 'a c', 'b cd', 'b c']));

  it.each([
    ['Chest pains', ['chest pain']],
    ['chest, pain', ['chest']],
    ['a bewitching itch', ['itch(y|)']],
    ['flat, itchy spots', ['flat ... spot', 'itch(y|)']],
    ['flat. Spot', []],
    ['flat one two three four five spot', []],
  ])('in %j finds %j', (text, found) =>
    expect(matcher.match(splitWords(text)).map(({ value }) => value)).toEqual(found),
  );
});

describe('quotable spans', () => {
  const quotes = (text: string) => splitQuotable(text).map(({ start, end }) => text.slice(start, end));

  it.each([
    ['It is S. aureus, e.g. MRSA. It\nspreads.', ['It is S. aureus, e.g. MRSA.', 'It\nspreads.']],
    ['Steps follow.\n- Wash. Dry.\n2. Cover.', ['Steps follow.', 'Wash.', 'Dry.', 'Cover.']],
    ['Rest. Do not use:\n\n- steroids.\n- heat\n\nReview.', ['Rest.', 'Do not use:\n\n- steroids.\n- heat', 'Review.']],
    ['**Avoid**\n- steroids\n- heat', ['**Avoid**\n- steroids\n- heat']],
    ['| a | b |\n|---|---|\n| One. | Two. |\nAfter.', ['| a | b |\n|---|---|\n| One. | Two. |', 'After.']],
    [' \n', []],
  ])('of %j', (text, expected) => expect(quotes(text)).toEqual(expected));

  it('are the same in a paragraph of any length', () => {
    const sentences = Array.from({ length: 2000 }, (_, n) => `Dr. Lee saw case ${n} of approx. nine.`);
    expect(quotes(sentences.join(' '))).toEqual(sentences);
  });

  it('have their wrapped lines joined, but not their items', () => {
    expect(unwrapLines('No\nfever:\n- one\n  more\n2. two\n\nEnd')).toBe('No fever:\n- one   more\n2. two\n\nEnd');
  });
});

it('finds doses, and takes no blood level for one', () => {
  expect(findDoses('Give 0.5-1 mg/kg or 500mg if under 10 mg/dL, for 5 days.')).toEqual([
    { amount: '0.5-1', unit: 'mg/kg' },
    { amount: '500', unit: 'mg' },
  ]);
});
