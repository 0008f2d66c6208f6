import type { Encoder, EncoderSource, Encoders } from '../../graph/encoders.js';
import { CurbsideError } from '../../graph/error.js';

/** An encoder that is loaded, or without `encoder` one that can never be. */
export function encoderSource<Input>(encoder?: Encoder<Input>): EncoderSource<Encoder<Input>> {
  const reason = 'There is no encoder.';
  return {
    load: async () => encoder ?? Promise.reject(new CurbsideError('encoder-unavailable', reason)),
    ready: async () => encoder,
    status: () => (encoder ? { state: 'ready' } : { state: 'unavailable', reason }),
  };
}

/** A text encoder with one dimension for each meaning. It records what it embeds; there is no image encoder. */
export function encodersOfMeanings(id: string, meanings: readonly RegExp[]): Encoders & { embedded: string[] } {
  const embedded: string[] = [];
  const vectorOf = (text: string) => {
    const values = meanings.map((meaning) => Number(meaning.test(text)));
    const length = Math.hypot(...values) || 1;
    return Float32Array.from(values, (value) => value / length);
  };
  const embed = async (texts: readonly string[]) => {
    embedded.push(...texts);
    return texts.map(vectorOf);
  };
  return { text: encoderSource({ id, embed }), image: encoderSource(), embedded };
}
