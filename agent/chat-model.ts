import type { StructuredToolInterface } from '@langchain/core/tools';
import { CurbsideError } from '../graph/error.js';

export interface ToolCall {
  /** Never empty, and unique within a turn. */
  id: string;
  name: string;
  args: Record<string, unknown>;
  /** Set when the arguments were not a JSON object; `args` is then empty. The call must still be answered. */
  broken?: string;
}

export interface AssistantMessage {
  role: 'assistant';
  text: string;
  calls: ToolCall[];
  /** What the vendor needs back with this message, such as Gemini's thought signatures. Only the adapter reads it. */
  vendor?: unknown;
}

export type ChatMessage =
  | { role: 'system'; text: string }
  | { role: 'user'; text: string; jpegs?: readonly Uint8Array[] }
  | AssistantMessage
  | { role: 'tool'; callId: string; text: string };

export interface ChatRequest {
  messages: readonly ChatMessage[];
  tools: readonly StructuredToolInterface[];
  /** Asks that the reply be a tool call. Some servers ignore this. */
  requireCall?: boolean;
  /** Bounds the reply, not counting hidden reasoning, so that a model that rambles is stopped early. */
  replyTokens?: number;
  signal?: AbortSignal;
}

export interface ChatReply {
  message: AssistantMessage;
  /** As the server reported them, or estimated. */
  usage: { inputTokens: number; outputTokens: number };
}

export interface ChatModel {
  readonly name: string;
  /** The context window. It drops when the server reveals a smaller one. */
  contextTokens(): number;
  /** A whole reply, after any retries that waiting can mend. Rejects with a `ModelFailure`. */
  complete(request: ChatRequest): Promise<ChatReply>;
}

export type ModelFailureReason =
  | 'unavailable'
  | 'rejected'
  | 'rate-limited'
  | 'timed-out'
  | 'cut-off'
  | 'content-filter'
  | 'overflow'
  | 'images-refused';

export class ModelFailure extends CurbsideError {
  readonly reason: ModelFailureReason;

  /** `message` is ours, never the server's: a server's error text can echo the prompt or the key. */
  constructor(reason: ModelFailureReason, message: string) {
    super('model-failed', message, { retryable: ['unavailable', 'rate-limited', 'timed-out'].includes(reason) });
    this.reason = reason;
  }
}
