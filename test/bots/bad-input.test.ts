import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { expectProblem, form, inline, photo, RASH, startTestServer, type TestServer } from './test-server.js';

const MB = 2 ** 20;
const jpeg = await photo().jpeg().toBuffer();
const padded = (bytes: number) => Buffer.concat([jpeg], bytes);

let server: TestServer;
let conversationId: string;
let turns: number;
beforeAll(async () => {
  server = await startTestServer({ CURBSIDE_STARTER: 'off' });
});
afterAll(() => server.discard());
beforeEach(async () => {
  ({ conversationId, turn: turns } = await server.ask({ text: RASH }));
});

async function expectAccepted(body: object) {
  const reply = await server.ask(body);
  expect([reply.conversationId, reply.turn]).toEqual([conversationId, ++turns]);
  return reply;
}

/** A refused message takes no turn, and the next one is answered. */
async function expectRefused(body: object | string, status: number, code: string, headers?: Record<string, string>) {
  const detail = await expectProblem(await server.post(body, headers), status, code);
  await expectAccepted({ conversationId, text: 'No fever.' });
  return detail;
}

const ENCODINGS = {
  JSON: (text: string, files: Buffer[] = []) => ({ conversationId, text, images: files.map((file) => inline(file)) }),
  multipart: (text: string, files: Buffer[] = []) =>
    form(
      ['conversationId', conversationId],
      ['text', text],
      ...files.map((file): [string, Buffer] => ['images', file]),
    ),
};

describe.each(Object.entries(ENCODINGS))('in %s', (_, message) => {
  it.each(['a', '🩹'])('takes 20,000 characters of %s, and no more', async (character) => {
    await expectAccepted(message(character.repeat(20_000)));
    await expectRefused(message(character.repeat(20_001)), 413, 'text-too-long');
  });

  it('never answers the first part of a longer text', async () => {
    await expectRefused(message(`Hello${' '.repeat(2 * MB)}I cannot breathe`), 413, 'text-too-long');
  });

  it('takes 6 images, and no more', async () => {
    expect((await expectAccepted(message('', Array(6).fill(jpeg)))).images).toHaveLength(6);
    await expectRefused(message('', Array(7).fill(jpeg)), 413, 'too-many-images');
  });

  it('takes an image of 25 MB, and no more', async () => {
    await expectAccepted(message('', [padded(25 * MB)]));
    expect(await expectRefused(message('', [jpeg, padded(25 * MB + 1)]), 413, 'image-too-large')).toContain('Image 2');
  });

  it.each(['', ' \n\t\u200b'])('refuses the empty message %j', (text) =>
    expectRefused(message(text), 400, 'empty-message'),
  );

  it('refuses a broken image, and says which', async () => {
    const detail = await expectRefused(message(RASH, [jpeg, jpeg.subarray(0, 100)]), 400, 'broken-image');
    expect(detail).toContain('Image 2');
  });

  it.each(['%PDF-1.7 and so on', ''])('refuses the file %j as no image', (content) =>
    expectRefused(message(RASH, [Buffer.from(content)]), 415, 'unsupported-image'),
  );
});

it('takes 100 megapixels, and no more', async () => {
  const ofHeight = async (height: number) =>
    ENCODINGS.JSON('', [await photo(10_000, height).jpeg({ optimiseCoding: false }).toBuffer()]);
  await expectAccepted(await ofHeight(10_000));
  await expectRefused(await ofHeight(10_001), 413, 'image-too-large');
});

it('refuses an oversized request before its body is sent', async () => {
  const headers = { 'content-type': 'application/json', 'content-length': 300 * MB };
  const upload = request(`${server.url}/v1/consultations`, { method: 'POST', headers });
  upload.flushHeaders();
  const [response] = await once(upload, 'response');
  expect(await json(response)).toMatchObject({ status: 413, code: 'request-too-large' });
  upload.destroy();
  await expectAccepted({ conversationId, text: 'No fever.' });
});

it.each<[string, object | string, number, string]>([
  ['no fields', {}, 400, 'empty-message'],
  ['no body', '', 400, 'empty-message'],
  ['broken JSON', '{"text": ', 400, 'invalid-request'],
  ['a list', [RASH], 400, 'invalid-request'],
  ['a number for text', { text: 5 }, 400, 'invalid-request'],
  ['a misspelt field', { text: RASH, image: 'abcd' }, 400, 'invalid-request'],
  ['an unknown audience', { text: RASH, audience: 'nurse' }, 400, 'invalid-request'],
  ['a path for an image', { images: [{ data: './photo.jpg' }] }, 400, 'broken-image'],
  ['an unknown conversation', { text: RASH, conversationId: 'none' }, 404, 'unknown-conversation'],
  ['an answer to no question', { answers: [{ id: 'none', value: 'yes' }] }, 400, 'unknown-follow-up'],
  ['multipart answers that are not JSON', form(['answers', 'yes']), 400, 'invalid-request'],
])('refuses %s', (_, body, status, code) => expectRefused(body, status, code));

it('keeps every part of a text that is sent as several multipart fields', async () => {
  await expectAccepted(form(['conversationId', conversationId], ['text', 'My throat is closing.'], ['text', 'Hives.']));
  expect((await server.turns(conversationId)).at(-1)?.text).toBe('My throat is closing.\nHives.');
});

it.each([
  ['text/plain', RASH, 415, 'unsupported-media-type'],
  ['multipart/form-data', RASH, 400, 'invalid-request'],
  [
    'multipart/form-data; boundary=b',
    '--b\r\nContent-Disposition: form-data\r\n\r\nnameless\r\n--b--',
    400,
    'invalid-request',
  ],
  [
    'multipart/form-data; boundary=b',
    '--b\r\nContent-Disposition: form-data; name="images"; filename="a"\r\n\r\ncut',
    400,
    'invalid-request',
  ],
])('refuses a bad body of type %s', (type, body, status, code) =>
  expectRefused(body, status, code, { 'content-type': type }),
);

it.each([
  ['/v1/consultations', 404, 'not-found'],
  ['/v1/conversations/none', 404, 'unknown-conversation'],
  ['/v1/conversations/%E0', 400, 'invalid-request'],
  ['/package.json', 404, 'not-found'],
])('answers GET %s with a problem', async (path, status, code) => {
  await expectProblem(await server.get(path), status, code);
});
