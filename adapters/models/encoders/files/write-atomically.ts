import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isFile } from './model-files.js';

const ABANDONED_AFTER_MS = 60 * 60_000;

/** The file appears whole or not at all. Processes that write it at once write the same bytes, so either may win. */
export async function writeAtomically(
  path: string,
  chunks: Iterable<Uint8Array | string> | AsyncIterable<Uint8Array>,
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await removeAbandoned(dirname(path));
  const part = `${path}.${randomUUID()}.part`;
  try {
    await writeFile(part, chunks, { flush: true });
    await rename(part, path).catch(async (error) => {
      // Windows refuses to replace a file that the winner has open.
      if (!(await isFile(path))) throw error;
    });
  } finally {
    await rm(part, { force: true });
  }
}

/** Clears up after processes that were killed while writing. */
async function removeAbandoned(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((entry) => entry.endsWith('.part'))) {
    const part = await stat(join(folder, name)).catch(() => undefined);
    if (part && Date.now() - part.mtimeMs > ABANDONED_AFTER_MS) await rm(join(folder, name), { force: true });
  }
}
