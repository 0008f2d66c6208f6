import { inspect } from 'node:util';
import { describe, expect, it, vi } from 'vitest';
import { createRetrySchedule } from '../../../adapters/models/retry-schedule.js';
import { type ChatMessage, ModelFailure } from '../../../agent/chat-model.js';
import type { Scripted, ScriptedStatus } from '../../fakes/openai-server.js';
import { failureOf, jpeg, scriptedModel } from './scripted-model.js';

const error = (status: number, message: string, fields: object = {}): ScriptedStatus => ({
  status,
  body: { error: { message, ...fields } },
});
const arrayError = (status: number, message: string): Scripted => ({
  status,
  body: [{ error: { code: status, message } }],
});
const flatError = (message: string): Scripted => ({ status: 400, body: { object: 'error', message } });
const ofTokens = (tokens: number): ChatMessage[] => [{ role: 'user', text: 'x'.repeat((tokens - 4) * 4) }];
const withPhoto: ChatMessage[] = [{ role: 'user', text: 'This', jpegs: [jpeg] }];

describe('a passing failure', () => {
  it.each<[string, Scripted, string, number]>([
    ['a 500', error(500, 'oops'), 'unavailable', 3],
    ["a proxy's 502 page", { status: 502, body: '<html>Bad gateway</html>' }, 'unavailable', 3],
    ['a connection cut in the body', { cut: true }, 'unavailable', 3],
    ['half a JSON body', { status: 200, body: '{"choices":[' }, 'unavailable', 3],
    ['an empty body', { status: 200 }, 'unavailable', 3],
    ['empty choices', { status: 200, body: { choices: [] } }, 'unavailable', 3],
    ['a bare 429', { status: 429 }, 'rate-limited', 4],
    ['a 429 with Retry-After', { status: 429, headers: { 'retry-after': '0' } }, 'rate-limited', 4],
    ['a 429 inside a 200', error(200, 'Slow down', { code: 429 }), 'rate-limited', 4],
    ["Gemini's per-minute quota", arrayError(429, 'Check your billing. Please retry in 2ms.'), 'rate-limited', 4],
  ])('is retried a few times: %s', async (_case, step, reason, tries) => {
    const mended = await scriptedModel([step, { text: 'Back' }]);
    expect((await mended.ask()).message.text).toBe('Back');
    const lasting = await scriptedModel([step]);
    expect(await failureOf(lasting.ask())).toMatchObject({ reason, retryable: true });
    expect(lasting.server.requests).toHaveLength(tries);
  });

  it('names the setting when the connection is refused', async () => {
    const { ask, server } = await scriptedModel([{}]);
    await server.close();
    expect(await failureOf(ask())).toMatchObject({
      reason: 'unavailable',
      message: expect.stringContaining('OPENAI_BASE_URL'),
    });
  });

  it.each<Record<string, string>>([
    { 'retry-after': '60' },
    { 'retry-after-ms': '60000' },
    { 'retry-after': 'Fri, 01 Jan 2100 00:00:00 GMT' },
  ])('is not waited for when the server asks for too long: %j', async (headers) => {
    const { ask, server } = await scriptedModel([{ status: 429, headers }]);
    expect((await failureOf(ask())).reason).toBe('rate-limited');
    expect(server.requests).toHaveLength(1);
  });

  it('is waited for as long as the server asks, up to 15 s in all', () => {
    const next = createRetrySchedule(500);
    const limited = new ModelFailure('rate-limited', '');
    expect([next(limited, 7000), next(limited, 7000), next(limited, 7000)]).toEqual([7000, 7000, undefined]);
  });
});

describe('a lasting failure', () => {
  it.each<[string, Scripted, string, RegExp]>([
    ['401', error(401, 'Bad key'), 'rejected', /OPENAI_API_KEY/],
    ["Gemini's bad key", arrayError(400, 'API key not valid.'), 'rejected', /OPENAI_API_KEY/],
    ['404', error(404, 'No such model'), 'rejected', /CURBSIDE_MODEL.*OPENAI_BASE_URL/],
    ['a web page', { status: 200, body: '<html>', headers: { 'content-type': 'text/html' } }, 'rejected', /BASE_URL/],
    ['no quota', error(429, 'No.', { code: 'insufficient_quota' }), 'rejected', /billing/],
    ['402', { status: 402 }, 'rejected', /billing/],
    ['a model without tools', error(400, 'gemma does not support tools'), 'rejected', /cannot call tools/],
    ['any other 400', error(400, 'Bad image of a request'), 'rejected', /HTTP 400/],
    ["Azure's filter", error(400, 'Filtered', { code: 'content_filter' }), 'content-filter', /filter/],
    ['a filtered answer', { text: 'Take', finishReason: 'content_filter' }, 'content-filter', /filter/],
    ['a refusal', { refusal: 'I cannot help.' }, 'content-filter', /filter/],
  ])('is not retried, and names its cause: %s', async (_case, step, reason, message) => {
    const { ask, server } = await scriptedModel([step]);
    expect(await failureOf(ask())).toMatchObject({ reason, retryable: false, message: expect.stringMatching(message) });
    expect(server.requests).toHaveLength(1);
  });

  it.each([200, 400, 401, 404, 413, 429, 500])("holds none of the server's words after a %i", async (status) => {
    const { ask } = await scriptedModel([error(status, 'You said: ECHOED')]);
    expect(inspect(await failureOf(ask()), { depth: null, showHidden: true })).not.toContain('ECHOED');
  });

  it.each<Scripted>([
    error(400, 'Invalid content type. image_url is only supported by certain models.'),
    flatError('qwen is not a multimodal model'),
    flatError('At most 1 image(s) may be provided in one request.'),
    error(500, 'image input is not supported'),
    { status: 413 },
  ])('is put down to the images: %j', async (step) => {
    const { ask, server } = await scriptedModel([step]);
    expect((await failureOf(ask({ messages: withPhoto }))).reason).toBe('images-refused');
    expect(server.requests).toHaveLength(1);
  });
});

describe('an overflow', () => {
  it("teaches the window from llama.cpp's n_ctx, even when two requests fail together", async () => {
    const { ask, model } = await scriptedModel([{}], { server: { contextTokens: 4096 } });
    expect(model.contextTokens()).toBe(128_000);
    const failures = await Promise.all([1, 2].map(() => failureOf(ask({ messages: ofTokens(5000) }))));
    expect(failures.map(({ reason }) => reason)).toEqual(['overflow', 'overflow']);
    expect(model.contextTokens()).toBe(4096);
  });

  it.each<[Scripted, number]>([
    [error(400, "This model's maximum context length is 8192 tokens. However, your messages resulted in 20000."), 8192],
    [error(400, 'Input tokens exceed the configured limit of 16,000 tokens.'), 16_000],
    [flatError('The decoder prompt (length 20000) is longer than the maximum model length of 4096.'), 4096],
    [flatError('maximum context length is 4096 tokens (20000 in the messages, 16384 in the completion)'), 4096],
    [arrayError(400, 'The input token count (20000) exceeds the maximum number of tokens allowed (8192).'), 8192],
    [error(400, 'Too long.', { code: 'context_length_exceeded' }), 15_000],
    [error(500, 'Context size has been exceeded.'), 15_000],
  ])('%j lowers the window to %i', async (step, window) => {
    const { ask, model, server } = await scriptedModel([step]);
    expect((await failureOf(ask({ messages: ofTokens(20_000), tools: [] }))).reason).toBe('overflow');
    expect(model.contextTokens()).toBe(window);
    expect(server.requests).toHaveLength(1);
  });

  it('of a prompt that seemed to fit lowers a known window, but not below half', async () => {
    const { ask, model } = await scriptedModel([error(400, 'exceeds the context size', { n_ctx: 4096 })], {
      model: { contextTokens: 4096 },
    });
    const windows: number[] = [];
    for (let round = 0; round < 4; round++) {
      await failureOf(ask());
      windows.push(model.contextTokens());
    }
    expect(windows).toEqual([3072, 2304, 2048, 2048]);
  });

  it('that the output bound caused is mended with a smaller bound', async () => {
    const tooLarge = flatError("'max_tokens' is too large: 16384. This model's maximum context length is 4096 tokens");
    const { ask, model, server } = await scriptedModel([tooLarge, { text: 'Fits' }]);
    expect((await ask()).message.text).toBe('Fits');
    expect(server.requests.map((request) => request.max_tokens)).toEqual([16_384, 2048]);
    expect(model.contextTokens()).toBe(4096);

    const stubborn = await scriptedModel([tooLarge]);
    expect((await failureOf(stubborn.ask())).reason).toBe('overflow');
    expect(stubborn.server.requests.at(-1)?.max_tokens).toBe(256);
  });
});

describe("a server's dialect", () => {
  it.each<[string, string, unknown[]]>([
    ['tool_choice is not supported', 'tool_choice', ['required', undefined, undefined]],
    ["Use 'max_completion_tokens' instead of 'max_tokens'.", 'max_completion_tokens', [undefined, 16_384, 16_384]],
    ['max_tokens is too large. This model supports at most 4096 completion tokens', 'max_tokens', [16_384, 4096, 4096]],
  ])('is learnt from %j', async (message, field, sent) => {
    const { ask, server } = await scriptedModel([error(400, message), {}]);
    await ask({ requireCall: true });
    await ask({ requireCall: true });
    expect(server.requests.map((request) => request[field])).toEqual(sent);
  });

  it('is not learnt from a change that did not help', async () => {
    const echo = error(400, 'Invalid body: {"tool_choice":"required"}');
    const { ask, server } = await scriptedModel([echo, echo, {}]);
    expect((await failureOf(ask({ requireCall: true }))).reason).toBe('rejected');
    await ask({ requireCall: true });
    expect(server.requests.map((request) => request.tool_choice)).toEqual(['required', undefined, 'required']);
  });
});

describe('waiting', () => {
  it.each([true, 'mid-body'] as const)('ends at the timeout (hang: %s)', async (hang) => {
    const { ask } = await scriptedModel([{ hang }], { model: { timeoutMs: 200 } });
    expect((await failureOf(ask())).reason).toBe('timed-out');
  });

  it.each<Scripted>([{ hang: true }, { hang: 'mid-body' }, { status: 429, headers: { 'retry-after': '14' } }])(
    'ends when the caller aborts: %j',
    async (step) => {
      const { ask, server } = await scriptedModel([step]);
      const caller = new AbortController();
      const failure = failureOf(ask({ signal: caller.signal }));
      await vi.waitUntil(() => server.requests.length > 0, { timeout: 30_000 });
      caller.abort();
      expect(await failure).toMatchObject({ reason: 'timed-out', message: expect.stringContaining('stopped') });
      expect(server.requests).toHaveLength(1);
    },
  );

  it('never starts if the caller has already aborted', async () => {
    const { ask, server } = await scriptedModel([{}]);
    expect((await failureOf(ask({ signal: AbortSignal.abort() }))).reason).toBe('timed-out');
    expect(server.requests).toEqual([]);
  });
});
