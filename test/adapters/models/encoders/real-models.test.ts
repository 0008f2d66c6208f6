import { join } from 'node:path';
import envPaths from 'env-paths';
import sharp from 'sharp';
import { afterAll, describe, expect, it, onTestFinished, type TestContext } from 'vitest';
import { createEncoders, describeRuntime } from '../../../../adapters/models/encoders/create-encoders.js';
import { hubFiles } from '../../../../adapters/models/encoders/files/hub-files.js';
import { openTextEncoder } from '../../../../adapters/models/encoders/text-encoder.js';
import type { EncoderSource } from '../../../../graph/encoders.js';
import { CurbsideError } from '../../../../graph/error.js';

const cacheDir = join(envPaths('curbside', { suffix: '' }).cache, 'models');
const SENTENCE = 'An itchy red rash on the elbow.';

/** The first and last four values that PyTorch 2.13 and transformers give for SENTENCE and for `pattern`. */
const PYTORCH = {
  miniLm: [-0.00356, -0.0021, 0.00461, 0.01822, 0.02565, -0.07, -0.01823, 0.14087],
  dinov2: [-0.08189, 0.0221, -0.05513, -0.02182, -0.00702, -0.00739, 0.00609, 0.04067],
};

function pattern() {
  const pixels = Array.from({ length: 224 * 224 }, (_, i) => {
    const [x, y] = [i % 224, Math.floor(i / 224)];
    return [x, y, (x * y) % 256];
  });
  return sharp(Uint8Array.from(pixels.flat()), { raw: { width: 224, height: 224, channels: 3 } })
    .png()
    .toBuffer();
}

function expectEnds(vector: Float32Array | undefined, expected: number[], tolerance: number) {
  const values = [...(vector ?? [])];
  const ends = [...values.slice(0, 4), ...values.slice(-4)];
  expect(Math.max(...expected.map((value, i) => Math.abs(value - (ends[i] ?? 1))))).toBeLessThan(tolerance);
  expect(Math.hypot(...values)).toBeCloseTo(1, 5);
}

const cosine = (a?: Float32Array, b?: Float32Array) =>
  a?.reduce((sum, x, i) => sum + x * (b?.[i] ?? 0), 0) ?? Number.NaN;

/** Only a failed download skips a test: a model that arrives and does not work fails it. */
function loadOrSkip<E>(source: Pick<EncoderSource<E>, 'load'>, { skip }: Pick<TestContext, 'skip'>): Promise<E> {
  return source.load().catch((error) => {
    if (error instanceof CurbsideError && (error.retryable || /answered with status/.test(error.message))) {
      skip(`The hub cannot be reached. ${error.message}`);
    }
    throw error;
  });
}

const native = await describeRuntime();

describe.for(['native', 'wasm'] as const)('the default models in the %s runtime', { timeout: 600_000 }, (runtime) => {
  const encoders = createEncoders({ cacheDir, runtime });
  afterAll(() => encoders.close());
  const load = <E>(source: EncoderSource<E>, { skip }: Pick<TestContext, 'skip'>) => {
    if (runtime === 'native' && native.fallbackReason) skip(native.fallbackReason);
    return loadOrSkip(source, { skip });
  };

  it('keep the ids under which vectors are stored', async ({ skip }) => {
    expect((await load(encoders.text, { skip })).id).toBe('text-f8d9436ab00c6b29');
    expect((await load(encoders.image, { skip })).id).toBe('image-d4e3377b925ea31d');
  });

  it('embed a sentence as PyTorch does, but for quantisation, whatever comes with it', async ({ skip }) => {
    const text = await load(encoders.text, { skip });
    const [alone] = await text.embed([SENTENCE]);
    const [near, batched, far] = await text.embed(['Pruritic erythema of the arm', SENTENCE, 'The train is late.']);
    expectEnds(alone, PYTORCH.miniLm, 0.025);
    expect(batched).toEqual(alone);
    expect(cosine(alone, near)).toBeGreaterThan(cosine(alone, far) + 0.3);
  });

  it('read the first 256 tokens of a text', async ({ skip }) => {
    const text = await load(encoders.text, { skip });
    const [long, full, shorter] = await text.embed([5000, 254, 253].map((count) => 'rash '.repeat(count)));
    expect(long).toEqual(full);
    expect(long).not.toEqual(shorter);
  });

  it('embed a picture as PyTorch does', async ({ skip }) => {
    const [vector] = await (await load(encoders.image, { skip })).embed([await pattern()]);
    expect(vector).toHaveLength(768);
    expectEnds(vector, PYTORCH.dinov2, 1e-4);
  });
});

it('runs a BERT that has only safetensors as PyTorch does', { timeout: 600_000 }, async ({ skip }) => {
  const signal = new AbortController().signal;
  const files = hubFiles({ repo: 'sentence-transformers/all-MiniLM-L6-v2', revision: 'main' }, { cacheDir, signal });
  onTestFinished(files.close);
  const find = async (name: string) => (name.endsWith('.onnx') ? undefined : files.find(name));
  const load = () => openTextEncoder({ files: { ...files, find }, cacheDir, signal });
  const { encoder, release } = await loadOrSkip({ load }, { skip });
  onTestFinished(release);
  expectEnds((await encoder.embed([SENTENCE]))[0], PYTORCH.miniLm, 1e-4);
});
