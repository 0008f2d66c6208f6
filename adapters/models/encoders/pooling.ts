import type { Output } from './onnx/session.js';
import { unavailable } from './unavailable.js';

/** One view for each token of a [1, tokens, width] output. */
export function tokensOf({ data, dims }: Output): Float32Array[] {
  const width = dims.at(-1) ?? data.length;
  return Array.from({ length: data.length / width }, (_, i) => data.subarray(i * width, (i + 1) * width));
}

function combine(tokens: Float32Array[], step: (sofar: number, value: number) => number): Float32Array {
  const result = Float32Array.from(tokens[0] ?? []);
  for (const token of tokens.slice(1)) {
    for (let i = 0; i < result.length; i++) result[i] = step(result[i] ?? 0, token[i] ?? 0);
  }
  return result;
}

const sum = (tokens: Float32Array[]) => combine(tokens, (a, b) => a + b);

/** Named as sentence-transformers names them, in the order in which it joins them. */
export const POOLINGS = {
  cls_token: (tokens) => sum(tokens.slice(0, 1)),
  max_tokens: (tokens) => combine(tokens, Math.max),
  mean_tokens: (tokens) => sum(tokens).map((value) => value / tokens.length),
  mean_sqrt_len_tokens: (tokens) => sum(tokens).map((value) => value / Math.sqrt(tokens.length)),
  lasttoken: (tokens) => sum(tokens.slice(-1)),
} satisfies Record<string, (tokens: Float32Array[]) => Float32Array>;

export type Pooling = keyof typeof POOLINGS;

/** Joins the parts into a new vector of unit length. */
export function unitVector(...parts: Float32Array[]): Float32Array {
  const joined = Float32Array.from(parts.flatMap((part) => [...part]));
  const length = Math.sqrt(joined.reduce((total, value) => total + value * value, 0));
  if (!(length > 0 && Number.isFinite(length)))
    throw unavailable('The model gave a vector that is empty or not finite.');
  return joined.map((value) => value / length);
}
