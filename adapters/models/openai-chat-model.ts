import { setTimeout as sleep } from 'node:timers/promises';
import { type ChatModel, type ChatReply, type ChatRequest, ModelFailure } from '../../agent/chat-model.js';
import { createContextWindow, estimatePromptTokens, MIN_OUTPUT_TOKENS } from './context-window.js';
import { adaptDialect, type Dialect, initialDialect } from './openai-dialect.js';
import { blamesOutputBound, failureFor, namedWindow, type Refusal } from './openai-refusal.js';
import { ranOutWhileReasoning, readReply } from './openai-reply.js';
import { writeRequest } from './openai-request.js';
import { createTransport } from './openai-transport.js';
import { createRetrySchedule } from './retry-schedule.js';

export interface OpenAiChatModelOptions {
  model: string;
  /** Default: OpenAI's own. */
  baseUrl?: string;
  /** Local servers need none. The environment is never read. */
  apiKey?: string;
  /** Default 128,000. Set it for Ollama, which cuts a long prompt without saying so. */
  contextTokens?: number;
  /** For one `complete`, with its retries. Default 180 s. Node's `fetch` gives up on a silent server after 300 s. */
  timeoutMs?: number;
  /** The first wait before a retry; later ones double. Default 500 ms. */
  retryDelayMs?: number;
}

/** Any server that speaks OpenAI's Chat Completions protocol. */
export function createOpenAiChatModel(options: OpenAiChatModelOptions): ChatModel {
  const { model, timeoutMs = 180_000, retryDelayMs = 500 } = options;
  const send = createTransport({ ...options, baseUrl: options.baseUrl || 'https://api.openai.com/v1', timeoutMs });
  const window = createContextWindow(options.contextTokens ?? 128_000);
  const knownDialect = initialDialect(model);

  async function exchange(request: ChatRequest, signal: AbortSignal): Promise<ChatReply> {
    const promptTokens = estimatePromptTokens(request);
    const nextWait = createRetrySchedule(retryDelayMs);
    const windowAtStart = window.tokens();
    // Kept only once they have worked: a misread error must not change every later request.
    const changes: Partial<Dialect> = {};
    let outputTokens = window.outputBound(promptTokens);

    for (;;) {
      const dialect = { ...knownDialect, ...changes };
      outputTokens = Math.min(outputTokens, dialect.outputLimit);
      const bound = Math.min(outputTokens, (!dialect.reasons && request.replyTokens) || outputTokens);
      const body = writeRequest(model, request, dialect, bound);
      const outcome = await send(body, signal);
      signal.throwIfAborted();
      if ('completion' in outcome) {
        if (bound < outputTokens && ranOutWhileReasoning(outcome.completion, bound)) {
          changes.reasons = true;
          continue;
        }
        Object.assign(knownDialect, changes);
        return readReply(outcome.completion, request, promptTokens);
      }

      const { refusal } = outcome;
      const failure = failureFor(refusal, hasImages(request));
      if (failure.reason === 'overflow') {
        const smaller = boundThatMayFit(refusal, promptTokens, bound);
        if (smaller === undefined) {
          window.overflowed({ named: namedWindow(refusal), promptTokens, believed: windowAtStart });
          throw failure;
        }
        outputTokens = smaller;
        continue;
      }

      const change = adaptDialect(refusal, body, dialect);
      if (change) {
        Object.assign(changes, change);
        continue;
      }

      const wait = nextWait(failure, refusal.retryAfterMs);
      if (wait === undefined) throw failure;
      await sleep(wait, undefined, { signal });
    }
  }

  /** vLLM and OpenAI count the output bound against the window, so a prompt that fits can be refused for it. */
  function boundThatMayFit(refusal: Refusal, promptTokens: number, sent: number): number | undefined {
    const named = namedWindow(refusal);
    if (named === undefined || !blamesOutputBound(refusal)) return undefined;
    if (sent <= MIN_OUTPUT_TOKENS || promptTokens >= named) return undefined;
    window.lowerTo(named);
    return Math.max(MIN_OUTPUT_TOKENS, Math.min(window.outputBound(promptTokens), Math.floor(sent / 2)));
  }

  return {
    name: model,
    contextTokens: window.tokens,
    async complete(request) {
      const deadline = new AbortController();
      const stop = () => deadline.abort();
      const timer = setTimeout(stop, timeoutMs);
      request.signal?.addEventListener('abort', stop);
      try {
        request.signal?.throwIfAborted();
        return await exchange(request, deadline.signal);
      } catch (error) {
        if (request.signal?.aborted) throw new ModelFailure('timed-out', 'The call to the chat model was stopped.');
        if (deadline.signal.aborted) {
          throw new ModelFailure('timed-out', `The chat model did not answer within ${timeoutMs / 1000} s.`);
        }
        throw error;
      } finally {
        clearTimeout(timer);
        request.signal?.removeEventListener('abort', stop);
      }
    },
  };
}

function hasImages(request: ChatRequest): boolean {
  return request.messages.some((message) => message.role === 'user' && message.jpegs?.length);
}
