import { z } from 'zod';
import type { Refusal } from './openai-refusal.js';

const optionalText = z.string().catch('');
const count = z.number().positive().optional().catch(undefined);

/** Some servers send parts, and those that are not text hold the model's reasoning. */
const content = z
  .union([
    z.string(),
    z
      .array(z.object({ type: optionalText, text: optionalText }))
      .transform((parts) => parts.map((part) => (part.type === 'text' ? part.text : '')).join('')),
  ])
  .nullish()
  .transform((text) => text ?? '');

const call = z.object({
  id: optionalText,
  index: z.number().optional().catch(undefined),
  function: z.object({ name: optionalText, arguments: z.unknown().optional() }).catch({ name: '' }),
  extra_content: z.unknown().optional(),
});

const message = z.object({
  content,
  refusal: optionalText,
  tool_calls: z.array(call).nullish(),
  extra_content: z.unknown().optional(),
});

const usage = z.object({ prompt_tokens: count, completion_tokens: count }).optional().catch(undefined);
const wholeBody = z.object({
  choices: z.array(z.object({ message: message.nullish(), finish_reason: optionalText })),
  usage,
});
const streamEvent = z.object({
  choices: z.array(z.object({ delta: message.nullish(), finish_reason: optionalText })),
  usage,
});
const errorBody = z.object({ error: z.union([z.string(), z.looseObject({ code: z.unknown().optional() })]) });

export type WireCall = z.infer<typeof call>;

export interface Completion {
  text: string;
  refused: boolean;
  calls: WireCall[];
  extraContent?: unknown;
  /** Empty if the server gave none. */
  finishReason: string;
  usage?: z.infer<typeof usage>;
}

/** Reads the body of a 200: parsed JSON, or text if the server gave it another media type. */
export function readCompletion(body: unknown): { completion: Completion } | { refusal: Refusal } {
  if (typeof body === 'string') {
    if (/^\s*</.test(body)) return { refusal: { status: 'web-page', text: '' } };
    if (/^data:/m.test(body)) return { completion: joinStream(body) };
  }
  const json = typeof body === 'string' ? parseJson(body) : body;

  // Gateways that have already sent a 200 put the failure in the body.
  const error = errorBody.safeParse(Array.isArray(json) ? json[0] : json).data?.error;
  if (error) {
    const code = typeof error === 'string' ? Number.NaN : Number(error.code);
    return { refusal: { status: code >= 400 && code < 600 ? code : 500, text: JSON.stringify(error) } };
  }

  const parsed = wholeBody.safeParse(json).data;
  const choice = parsed?.choices[0];
  if (!choice) return { refusal: { status: 'not-a-completion', text: '' } };
  return {
    completion: {
      text: choice.message?.content ?? '',
      refused: Boolean(choice.message?.refusal),
      calls: choice.message?.tool_calls ?? [],
      extraContent: choice.message?.extra_content,
      finishReason: choice.finish_reason,
      usage: parsed.usage,
    },
  };
}

/** For servers that stream though asked not to. An unreadable event may have held words, so it counts as a cut. */
function joinStream(body: string): Completion {
  const whole: Completion = { text: '', refused: false, calls: [], finishReason: '' };
  for (const [, line = ''] of body.matchAll(/^data:(.*)$/gm)) {
    const data = line.trim();
    if (data === '' || data === '[DONE]') continue;
    const event = streamEvent.safeParse(parseJson(data)).data;
    if (!event) return { ...whole, finishReason: '' };
    const { delta, finish_reason } = event.choices[0] ?? {};
    whole.text += delta?.content ?? '';
    whole.refused ||= Boolean(delta?.refusal);
    whole.extraContent ??= delta?.extra_content;
    whole.finishReason = finish_reason || whole.finishReason;
    whole.usage = event.usage ?? whole.usage;
    for (const piece of delta?.tool_calls ?? []) addPiece(whole.calls, piece);
  }
  return whole;
}

function addPiece(calls: WireCall[], piece: WireCall): void {
  const open = calls.findLast((known) => known.index === piece.index);
  // Some servers give every call the same index, so a new id or a second name starts a new call.
  if (!open || (piece.id ? piece.id !== open.id : piece.function.name && open.function.name)) {
    calls.push(piece);
    return;
  }
  const more = piece.function.arguments ?? '';
  open.function = {
    name: open.function.name || piece.function.name,
    arguments: typeof more === 'string' ? `${open.function.arguments ?? ''}${more}` : more,
  };
  open.extra_content ??= piece.extra_content;
}

/** The value, or `undefined` if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
