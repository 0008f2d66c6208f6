import { randomBytes } from 'node:crypto';
import {
  type AssistantMessage,
  type ChatReply,
  type ChatRequest,
  ModelFailure,
  type ToolCall,
} from '../../agent/chat-model.js';
import { estimateMessageTokens } from './context-window.js';
import { splitMarkup } from './model-markup.js';
import { type Completion, parseJson } from './openai-completion.js';
import { contentFilterFailure } from './openai-refusal.js';
import type { VendorData } from './openai-request.js';

/** Any other ending, or none, may have left half a sentence ("Take 5") or half a call. */
const FINISHED = /^(stop|stop_sequence|tool_calls?|tool_use|function_call|end_turn|eos|eos_token)$/i;
const FILTERED = /content_filter|safety|prohibited|recitation|refusal/i;
/** This many sentences in a row, each said before, are a loop. */
const CIRCLE = 3;
const FEWEST_CHARACTERS_A_TOKEN = 1.5;

export function readReply(completion: Completion, request: ChatRequest, estimatedPromptTokens: number): ChatReply {
  if (completion.refused || FILTERED.test(completion.finishReason)) throw contentFilterFailure();
  const finished = FINISHED.test(completion.finishReason);
  const text = finished ? completion.text : beforeItCircled(completion);
  if (text === undefined) throw new ModelFailure('cut-off', "The chat model's reply stopped before its end.");

  const written = splitMarkup(text);
  const wireCalls = completion.calls.length > 0 || request.tools.length === 0 ? completion.calls : written.calls;
  const usedIds = new Set(request.messages.flatMap((m) => (m.role === 'assistant' ? m.calls.map((c) => c.id) : [])));
  const vendor: VendorData = { calls: [] };
  if (completion.extraContent) vendor.message = completion.extraContent;

  const calls = wireCalls.map((call): ToolCall => {
    const id = call.id.trim() && !usedIds.has(call.id) ? call.id : newCallId();
    usedIds.add(id);
    if (call.extra_content) vendor.calls.push({ id, extra: call.extra_content });
    return { id, name: call.function.name, ...readArguments(call.function.arguments) };
  });

  const message: AssistantMessage = { role: 'assistant', text: written.text, calls };
  if (vendor.message || vendor.calls.length > 0) message.vendor = vendor;
  return {
    message,
    usage: {
      inputTokens: completion.usage?.prompt_tokens ?? estimatedPromptTokens,
      outputTokens: completion.usage?.completion_tokens ?? estimateMessageTokens(message),
    },
  };
}

/** A reply that reached its bound by saying the same thing over and over had nothing more to say, so nothing is lost. */
function beforeItCircled({ finishReason, text, calls }: Completion): string | undefined {
  if (finishReason !== 'length' || calls.length > 0) return undefined;
  const pieces = text.split(/(?<=[.!?]\s|\n|<\/tool_call>)/).slice(0, -1);
  const keys = pieces.map((piece) => piece.replace(/^\W*\d*\W*/, '').trim()).filter(Boolean);
  const ending = keys.slice(-CIRCLE);
  const circles = keys.length > CIRCLE && ending.every((key, at) => keys.indexOf(key) < keys.length - CIRCLE + at);
  return circles ? pieces.filter((piece, at) => !piece.trim() || pieces.indexOf(piece) === at).join('') : undefined;
}

/** Most of the bound went on words that are no part of the reply. */
export function ranOutWhileReasoning({ finishReason, text, calls }: Completion, bound: number): boolean {
  const shown = splitMarkup(text.replaceAll('<tool_call>', '')).text + JSON.stringify(calls);
  return finishReason === 'length' && shown.length < bound * FEWEST_CHARACTERS_A_TOKEN;
}

/** Never repairs JSON: closing `{"q":"warf` would run a call that the model did not make. */
function readArguments(raw: unknown): Pick<ToolCall, 'args' | 'broken'> {
  if (raw === undefined || raw === null || (typeof raw === 'string' && raw.trim() === '')) return { args: {} };
  let value = typeof raw === 'string' ? parseJson(raw) : raw;
  if (value === undefined) return { args: {}, broken: 'The arguments were not valid JSON.' };
  // Some servers encode arguments that the model had already written as a string.
  if (typeof value === 'string') value = parseJson(value);
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return { args: { ...value } };
  return { args: {}, broken: 'The arguments were not a JSON object.' };
}

/** Nine letters and digits, the only form that Mistral's templates accept. */
function newCallId(): string {
  return `c${randomBytes(4).toString('hex')}`;
}
