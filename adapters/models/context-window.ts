import type { ChatMessage, ChatRequest } from '../../agent/chat-model.js';
import { describeTool } from './tool-schema.js';

/** Enough for one short tool call. */
export const MIN_OUTPUT_TOKENS = 256;
/** Hidden reasoning counts against the bound, so it is generous. It is also the most that GPT-4o accepts. */
const MAX_OUTPUT_TOKENS = 16_384;
/** No chat model in use has less. */
const SMALLEST_WINDOW = 2_048;
const SHRINK = 0.75;
const CHARACTERS_PER_TOKEN = 4;
/** Vendors charge from about 250 to over 1,000 for a photo. */
const TOKENS_PER_IMAGE = 800;
const TOKENS_PER_MESSAGE = 4;

interface Overflow {
  /** The window that the server's error named, if any. */
  named: number | undefined;
  promptTokens: number;
  /** The window when the request was made, so that requests that fail together lower it once. */
  believed: number;
}

/** What is known of a model's context window. It only ever drops. */
export function createContextWindow(initial: number) {
  let tokens = initial;
  const lowerTo = (limit: number) => {
    tokens = Math.min(tokens, Math.floor(limit));
  };

  return {
    tokens: () => tokens,
    lowerTo,

    outputBound(promptTokens: number): number {
      const room = Math.min(MAX_OUTPUT_TOKENS, Math.floor(tokens / 2), tokens - promptTokens);
      return Math.max(MIN_OUTPUT_TOKENS, room);
    },

    overflowed({ named, promptTokens, believed }: Overflow): void {
      if (named === undefined) lowerTo(Math.max(SMALLEST_WINDOW, Math.min(believed, promptTokens) * SHRINK));
      else if (named < believed || promptTokens > believed) lowerTo(named);
      // The window was known and the prompt seemed to fit, so this model's tokens are shorter than estimated.
      else lowerTo(Math.max(named / 2, believed * SHRINK));
    },
  };
}

/** An estimate, as each model has its own token table and fetching one would be traffic that nobody configured. */
export function estimatePromptTokens({ messages, tools }: ChatRequest): number {
  const toolTokens = tools.length ? textTokens(JSON.stringify(tools.map(describeTool))) : 0;
  return messages.reduce((sum, message) => sum + estimateMessageTokens(message), toolTokens);
}

export function estimateMessageTokens(message: ChatMessage): number {
  const images = message.role === 'user' ? (message.jpegs?.length ?? 0) : 0;
  const calls = message.role === 'assistant' && message.calls.length ? JSON.stringify(message.calls) : '';
  return TOKENS_PER_MESSAGE + textTokens(message.text + calls) + images * TOKENS_PER_IMAGE;
}

function textTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / CHARACTERS_PER_TOKEN);
}
