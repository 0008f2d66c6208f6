import { type FileHandle, open } from 'node:fs/promises';
import { z } from 'zod';
import { unavailable } from '../unavailable.js';

/** The format's own limit on a header. */
const MAX_HEADER_BYTES = 100_000_000;
const BYTES_PER_VALUE: Record<string, number> = { F32: 4, F16: 2, BF16: 2 };

const tensorSchema = z.object({
  dtype: z.string(),
  shape: z.array(z.int().nonnegative()),
  data_offsets: z.tuple([z.int().nonnegative(), z.int().nonnegative()]),
});

export interface Safetensors {
  has(name: string): boolean;
  shape(name: string): number[];
  /** The tensor as float32, in pieces that are each valid until the next is asked for. */
  read(name: string): AsyncGenerator<Uint8Array>;
  close(): Promise<void>;
}

export const countValues = (shape: readonly number[]) => shape.reduce((product, size) => product * size, 1);

/** Reads a piece at a time, so that a model of any size is converted in a few megabytes. */
export async function openSafetensors(path: string): Promise<Safetensors> {
  const file = await open(path);
  const damaged = (cause?: unknown) => unavailable(`${path} is not a complete safetensors file.`, { cause });
  const { tensors, start } = await readHeader(file).catch(async (cause) => {
    await file.close();
    throw damaged(cause);
  });
  const buffer = new Uint8Array(2 ** 20);

  function entry(name: string) {
    const tensor = tensors[name];
    if (!tensor) throw unavailable(`its weights lack ${name}.`);
    const width = BYTES_PER_VALUE[tensor.dtype];
    if (!width) throw unavailable(`its weights are ${tensor.dtype}, not F32, F16 or BF16.`);
    if (tensor.data_offsets[1] - tensor.data_offsets[0] !== width * countValues(tensor.shape)) throw damaged();
    return tensor;
  }

  return {
    has: (name) => name in tensors,
    shape: (name) => entry(name).shape,
    async *read(name) {
      const { dtype, data_offsets } = entry(name);
      for (let [at, end] = data_offsets; at < end; at += buffer.length) {
        const length = Math.min(buffer.length, end - at);
        if ((await file.read(buffer, 0, length, start + at)).bytesRead < length) throw damaged();
        yield dtype === 'F32'
          ? buffer.subarray(0, length)
          : widen(new Uint16Array(buffer.buffer, 0, length / 2), dtype);
      }
    },
    close: () => file.close(),
  };
}

async function readHeader(file: FileHandle) {
  const length = Number((await file.read(Buffer.alloc(8), 0, 8, 0)).buffer.readBigUInt64LE());
  if (length > MAX_HEADER_BYTES) throw new RangeError('The header is too long.');
  const { buffer } = await file.read(Buffer.alloc(length), 0, length, 8);
  const { __metadata__: _, ...tensors } = JSON.parse(buffer.toString());
  return { tensors: z.record(z.string(), tensorSchema).parse(tensors), start: 8 + length };
}

function widen(halves: Uint16Array, dtype: string): Uint8Array {
  const wide =
    dtype === 'BF16' ? new Uint32Array(halves).map((bits) => bits << 16) : new Float32Array(halves).map(fromHalf);
  return new Uint8Array(wide.buffer);
}

function fromHalf(bits: number): number {
  const sign = bits & 0x8000 ? -1 : 1;
  const exponent = (bits >> 10) & 0x1f;
  const fraction = (bits & 0x3ff) / 1024;
  if (exponent === 0x1f) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return sign * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15));
}
