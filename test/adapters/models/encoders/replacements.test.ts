import { mkdir, mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { createEncoders, type EncoderOptions } from '../../../../adapters/models/encoders/create-encoders.js';
import { openSafetensors } from '../../../../adapters/models/encoders/onnx/safetensors.js';
import { createTokenCutter } from '../../../../adapters/models/encoders/token-cutter.js';
import { colourModel, countingModel, type Files, json, safetensors, writeFolder } from './tiny-models.js';

const root = await mkdtemp(join(tmpdir(), 'curbside-models-'));
afterAll(() => rm(root, { recursive: true }));

const folder = async (files: Files) => writeFolder(await mkdtemp(join(root, 'model-')), files);

function encoders(options: Partial<EncoderOptions>) {
  const made = createEncoders({ cacheDir: join(root, 'cache'), offline: true, ...options });
  onTestFinished(() => made.close());
  return made;
}

const textModel = async (extra: Files = {}, options: Partial<EncoderOptions> = {}) =>
  encoders({ text: await folder({ ...countingModel(), ...extra }), ...options }).text.load();

function expectDirection(vector: Float32Array | undefined, direction: number[]) {
  const length = Math.hypot(...direction);
  expect([...(vector ?? [])]).toEqual(direction.map((value) => expect.closeTo(value / length, 2)));
}

describe('a text model in a folder', () => {
  it.each([
    [undefined, [0, 1, 1, 0, 2, 1]],
    [{ pooling_mode_cls_token: true, pooling_mode_mean_tokens: false }, [0, 1, 0, 0, 0, 0]],
    [{ pooling_mode_max_tokens: true }, [0, 1, 1, 0, 1, 1]],
    [{ pooling_mode: 'lasttoken' }, [0, 0, 1, 0, 0, 0]],
  ])('is pooled as %j says', async (pooling, direction) => {
    const encoder = await textModel(pooling && { '1_Pooling/config.json': json(pooling) });
    expectDirection((await encoder.embed(['red red rash']))[0], direction);
  });

  it('cuts a text at its limit and keeps the closing mark', async () => {
    const encoder = await textModel({ 'sentence_bert_config.json': json({ max_seq_length: 4 }) });
    const [cut, empty] = await encoder.embed(['red red rash rash', '']);
    expectDirection(cut, [0, 1, 1, 0, 2, 0]);
    expectDirection(empty, [0, 1, 1, 0, 0, 0]);
  });

  it('tokenises only as much of a long text as it needs', () => {
    let read = 0;
    const encode = (text: string) => {
      read += text.length;
      return { ids: text.split(/ +/).map((word) => word.length) };
    };
    const cut = createTokenCutter({ encode }, 256);
    expect(cut('rash '.repeat(4000))).toEqual(Array(256).fill(4));
    expect(read).toBeLessThan(2000);
    expect(cut(`rash${' '.repeat(9000)}red`)).toEqual([4, 3]);
  });

  it('keeps its id in a snapshot of links and in the other runtime, but not with other settings', async () => {
    const blobs = await folder(countingModel());
    const snapshot = join(root, 'snapshot');
    await mkdir(snapshot);
    for (const name of Object.keys(countingModel())) await symlink(join(blobs, name), join(snapshot, name));
    const { id } = await textModel();
    expect((await encoders({ text: snapshot }).text.load()).id).toBe(id);
    expect((await textModel({}, { runtime: 'wasm' })).id).toBe(id);
    expect((await textModel({ '1_Pooling/config.json': json({ pooling_mode: 'cls' }) })).id).not.toBe(id);
  });

  it('lets a query in between the inputs of a long batch', async () => {
    const encoder = await textModel();
    const batch = encoder.embed(Array(200).fill('rash')).then(() => 'batch');
    const query = new Promise(setImmediate).then(() => encoder.embed(['red'])).then(() => 'query');
    expect(await Promise.race([batch, query])).toBe('query');
    await batch;
  });

  it('ends a batch when it is closed', async () => {
    const made = encoders({ text: await folder(countingModel()) });
    const batch = (await made.text.load()).embed(Array(200).fill('rash'));
    await Promise.all([expect(batch).rejects.toThrow(/closed/), made.close()]);
  });
});

describe('an ONNX image model in a folder', () => {
  const redBetweenBlue = sharp({ create: { width: 200, height: 100, channels: 3, background: 'red' } })
    .extend({ left: 100, right: 100, background: 'blue' })
    .png();

  it.each([
    [{ size: { width: 64, height: 64 } }, [1, 0, 1]],
    [{ size: { shortest_edge: 32 }, crop_size: 24 }, [1, 0, 0]],
    [{ size: 64, do_normalize: true, image_mean: 0.25, image_std: [1, 1, 0.5] }, [1, -1, 2]],
  ])('prepares a picture as %j says', async (preprocessor, direction) => {
    const encoder = await encoders({ image: await folder(colourModel(preprocessor)) }).image.load();
    expectDirection((await encoder.embed([await redBetweenBlue.toBuffer()]))[0], direction);
  });

  it('refuses what is not a whole JPEG or PNG', async () => {
    const encoder = await encoders({ image: await folder(colourModel({ size: 8 })) }).image.load();
    await expect(encoder.embed([Buffer.from('<svg/>')])).rejects.toMatchObject({ code: 'unsupported-image' });
    const cut = (await redBetweenBlue.toBuffer()).subarray(0, 100);
    await expect(encoder.embed([cut])).rejects.toMatchObject({ code: 'broken-image' });
  });
});

describe('a model that cannot be used', () => {
  const { 'model.onnx': _, ...tokenizerOnly } = countingModel();
  const bert = { model_type: 'bert', hidden_size: 4, num_hidden_layers: 1, num_attention_heads: 1 };
  const withWeights = (config: object, weights = safetensors({})) => ({
    ...tokenizerOnly,
    'config.json': json(config),
    'model.safetensors': weights,
  });

  it.each<['text' | 'image', RegExp, Files]>([
    ['text', /no tokenizer.json/, {}],
    ['text', /is not BERT/, withWeights({ model_type: 'mpnet' })],
    ['text', /classifier/, withWeights({ ...bert, architectures: ['BertForSequenceClassification'] })],
    ['text', /hidden_act/, withWeights({ ...bert, hidden_act: 'relu' })],
    ['text', /weights lack embeddings/, withWeights(bert)],
    ['text', /not a complete safetensors file/, withWeights(bert, Buffer.from('version https://git-lfs'))],
    ['text', /does not load/, { ...tokenizerOnly, 'model.onnx': Buffer.from('not a graph') }],
    ['text', /not valid JSON/, { ...countingModel(), 'config.json': Buffer.from('{') }],
    ['text', /weightedmean/, { ...countingModel(), '1_Pooling/config.json': json({ pooling_mode: 'weightedmean' }) }],
    ['text', /needs models.Dense/, { ...countingModel(), 'modules.json': json([{ type: 'models.Dense' }]) }],
    ['text', /takes pixel_values/, { ...tokenizerOnly, ...colourModel({}) }],
    ['image', /neither DINOv2/, withWeights({ model_type: 'vit' })],
    ['image', /gives logits/, colourModel({ size: 8 }, 'logits')],
    ['image', /preprocessor_config.json is not supported/, colourModel({})],
  ])('as the %s encoder says %s', async (role, reason, files) => {
    await expect(encoders({ [role]: await folder(files) })[role].load()).rejects.toMatchObject({
      code: 'encoder-unavailable',
      message: expect.stringMatching(reason),
    });
  });

  it.each(['./no/such/folder', 'minilm', 'acme/tiny@..'])('says that %s names no model', async (text) => {
    await expect(encoders({ text }).text.load()).rejects.toThrow(/not a folder, a hub name/);
  });

  it('is unavailable from the start when it is off', async () => {
    const { image } = encoders({ image: 'off' });
    expect(image.status()).toEqual({ state: 'unavailable', reason: 'The image encoder is set to off.' });
    expect(await image.ready(60_000)).toBeUndefined();
    await expect(image.load()).rejects.toMatchObject({ code: 'encoder-unavailable' });
  });
});

it.each([
  ['F16', [0x3c00, 0xc100, 0x0001], [1, -2.5, 2 ** -24]],
  ['BF16', [0x3f80, 0xc020, 0x3380], [1, -2.5, 2 ** -24]],
])('widens %s weights to float32', async (dtype, bits, values) => {
  const files = { weights: safetensors({ w: { dtype, shape: [3], data: Uint16Array.from(bits) } }) };
  const source = await openSafetensors(join(await folder(files), 'weights'));
  onTestFinished(source.close);
  const { value } = await source.read('w').next();
  expect([...new Float32Array(value.buffer)]).toEqual(values);
});
