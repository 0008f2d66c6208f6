import { describe, expect, it } from 'vitest';
import { assertionOf } from '../../graph/text/negation.js';
import { createPhraseMatcher } from '../../graph/text/phrase-matcher.js';
import { splitWords } from '../../graph/text/words.js';

function read(text: string, wording: string) {
  const words = splitWords(text);
  const [match] = createPhraseMatcher([[wording, true]]).match(words);
  return match && assertionOf(words, match);
}

describe('assertionOf', () => {
  it.each([
    ['no fever', 'fever'],
    ["I don't have a fever", 'fever'],
    ['no thick silvery scale', 'scale'],
    ['no fever, chills or cough', 'cough'],
    ['no fever cough or rash', 'cough'],
    ['no fever/chills', 'chills'],
    ['no itching or bleeding', 'bleeding'],
    ['denies fever, chills and headache', 'headache'],
    ['negative for fever', 'fever'],
    ['non-tender', 'tender'],
    ['no problems with itching', 'itching'],
    ['no further episodes of chest pain', 'chest pain'],
    ['never had a fever', 'fever'],
    ['fever: no', 'fever'],
    ['the itch has gone', 'itch'],
    ['the palms are spared', 'palms'],
    ['The palms, soles and face are unaffected', 'palms'],
    ['denies new medicines before the rash began and any fever', 'fever'],
    ['not present at birth', 'at birth'],
    ['scale absent on the arms', 'scale'],
    ['my lips are not swollen', 'lips ... swollen'],
  ])('denies: %s', (text, wording) => expect(read(text, wording)).toBe('absent'));

  it.each([
    ['no fever but a rash', 'rash'],
    ['no fever, itchy rash', 'rash'],
    ['No fever. Rash.', 'rash'],
    ['a rash on the arms, and the palms are spared', 'arms'],
    ['spares the folds and is worse outdoors', 'outdoors'],
    ['a man with no allergies presents with fever', 'fever'],
    ["it doesn't stop itching", 'itching'],
    ['no appetite stiff neck', 'stiff neck'],
    ['not feeling well chest pain', 'chest pain'],
    ['no my chest hurts', 'chest hurts'],
    ['no joke chest pain', 'chest pain'],
    ['never had a headache like this', 'headache'],
    ['leg pain absent pulses', 'leg pain'],
    ['the rash has gone red', 'rash'],
    ['it feels as if burning', 'burning'],
  ])('affirms: %s', (text, wording) => expect(read(text, wording)).toBe('present'));

  it.each([
    ['if I get a fever', 'fever'],
    ['not sure about fever', 'fever'],
    ['no scale on the arms', 'arms'],
    ['no rash on the arms', 'arms'],
  ])('leaves unstated: %s', (text, wording) => expect(read(text, wording)).toBe('unstated'));
});
