import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';

export interface HeicImage {
  width: number;
  height: number;
  /** Upright RGBA, in the file's own colour space. Absent when the image has more pixels than allowed. */
  pixels?: Uint8ClampedArray;
}

/** A photo takes a few seconds; this only ends a decoder that a damaged file has sent into a loop. */
const DEADLINE_MS = 120_000;

/** Source text, because a worker file would need one path in the TypeScript sources and another in the build. */
const WORKER = `
(async () => {
  const { parentPort, workerData } = await import('node:worker_threads');
  const { createRequire } = await import('node:module');
  const { decoder, file, page, maxPixels } = workerData;
  const images = await createRequire(decoder)(decoder).all({ buffer: file });
  const { width, height, decode } = images[page];
  if (width * height > maxPixels) return parentPort.postMessage({ width, height });
  const { data } = await decode();
  parentPort.postMessage({ width, height, pixels: data }, [data.buffer]);
})();
`;

/**
 * Decodes in a worker that lives for one file. The decoder computes for seconds without yielding, prints its
 * complaints, and has a WebAssembly heap that is only given back when its thread ends.
 */
export async function decodeHeic(file: Uint8Array, options: { page: number; maxPixels: number }): Promise<HeicImage> {
  if (isCutShort(file)) throw new Error('The file ends inside its image data.');
  const decoder = createRequire(import.meta.url).resolve('heic-decode');
  const worker = new Worker(WORKER, {
    eval: true,
    execArgv: ['--unhandled-rejections=strict'],
    workerData: { decoder, file, ...options },
    stdout: true,
    stderr: true,
  });
  worker.stdout.resume();
  worker.stderr.resume();
  const exited = new AbortController();
  worker.once('exit', () => exited.abort());
  const deadline = setTimeout(() => worker.terminate(), DEADLINE_MS).unref();
  try {
    const [image] = await once(worker, 'message', { signal: exited.signal });
    return image;
  } finally {
    clearTimeout(deadline);
    await worker.terminate();
  }
}

/** The decoder leaves missing tiles blank without a word, so the declared length of the data box is checked here. */
function isCutShort(file: Uint8Array): boolean {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  for (let at = 0; at + 16 <= bytes.length; ) {
    const short = bytes.readUInt32BE(at);
    const size = short === 1 ? Number(bytes.readBigUInt64BE(at + 8)) : short;
    if (size < 8) return false;
    if (at + size > bytes.length) return bytes.toString('latin1', at + 4, at + 8) === 'mdat';
    at += size;
  }
  return false;
}
