import { expect, it, onTestFinished, vi } from 'vitest';
import { openTestCurbside, temporaryFolder } from '../fakes/curbside.js';
import { startOpenAiServer } from '../fakes/openai-server.js';
import { photo, RASH, replyOf, startTestServer } from './test-server.js';

const NO_NOTES = { CURBSIDE_STARTER: 'off' };
const WAIT = { timeout: 30_000 };

/** A server whose chat model keeps each turn waiting until `release`, and then refuses it, echoing the patient. */
async function startWithHeldModel() {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const model = await startOpenAiServer(async () => {
    await released;
    return { status: 400, body: { error: { message: `Cannot process: ${RASH}` } } };
  });
  onTestFinished(() => model.close());
  const server = await startTestServer({ ...NO_NOTES, CURBSIDE_MODEL: 'held', OPENAI_BASE_URL: model.url });
  const reached = () => vi.waitFor(() => expect(model.requests).not.toEqual([]), WAIT);
  return { server, release, reached };
}

it('runs a conversation’s turns in the order sent, even when an earlier one is slower or is refused', async () => {
  const curbside = await openTestCurbside(NO_NOTES);
  onTestFinished(curbside.discard);
  const { conversationId } = await curbside.ask(RASH);
  const withPhoto = (file: Uint8Array) => curbside.ask({ conversationId, images: [{ file, role: 'current' }] });
  const large = await photo(3000, 2000).png().toBuffer();
  const outcomes = await Promise.allSettled([
    withPhoto(large),
    withPhoto(large.subarray(0, 200)),
    curbside.ask({ conversationId, text: 'Thanks' }),
  ]);
  expect(outcomes).toMatchObject([
    { value: { turn: 2 } },
    { reason: { code: 'broken-image' } },
    { value: { turn: 3 } },
  ]);
});

it('loses no turn when two processes share a conversation', async () => {
  const settings = { ...NO_NOTES, CURBSIDE_DATA_DIR: temporaryFolder() };
  const [one, other] = [await openTestCurbside(settings), await openTestCurbside(settings)];
  onTestFinished(() => other.close().then(one.discard));
  const { conversationId } = await one.ask(RASH);
  const replies = await Promise.all([
    one.ask({ conversationId, text: 'I have a fever.' }),
    other.ask({ conversationId, text: 'There are blisters.' }),
  ]);
  expect(replies.map(({ turn }) => turn).sort()).toEqual([2, 3]);
  const last = replies.find(({ turn }) => turn === 3);
  expect(last?.findings).toEqual(expect.arrayContaining(replies.flatMap(({ findings }) => findings)));
});

it('finishes the turn under way before it stops, and logs the model’s failure without its words', async () => {
  const { server, release, reached } = await startWithHeldModel();
  const response = server.post({ text: RASH });
  await reached();
  const stopped = server.discard();
  release();
  const reply = await replyOf(await response);
  await stopped;
  expect(reply.policy).toBe('builtin');
  expect(reply.notices.map(({ code }) => code)).toContain('model-fallback');
  expect(server.logged.join('')).toContain('modelFailure');
  expect(server.logged.join('')).not.toContain('itchy');
});

it('streams progress while the model works, and gives the turn up when the caller leaves', async () => {
  const { server, reached } = await startWithHeldModel();
  const leaving = new AbortController();
  const response = await server.post({ text: RASH }, { accept: 'text/event-stream' }, leaving.signal);
  const first = await response.body?.getReader().read();
  expect(new TextDecoder().decode(first?.value)).toMatch(/^event: progress/);
  await reached();
  leaving.abort();
  // Stopping waits for the turns under way, and the model is never released.
  await server.discard();
  expect(server.logged.join('')).not.toContain('A request failed');
});
