import { readFile, stat } from 'node:fs/promises';
import { CurbsideError } from '../../graph/error.js';
import { reasonOf } from '../../kg-build/list-files.js';
import { imageTooLarge, LIMITS } from '../conversations/request.js';

export async function readImageFile(path: string): Promise<Buffer> {
  try {
    if ((await stat(path)).size > LIMITS.imageBytes) throw imageTooLarge(path);
    return await readFile(path);
  } catch (cause) {
    throw cause instanceof CurbsideError
      ? cause
      : new CurbsideError('invalid-request', `${path}: ${reasonOf(cause)}`, { cause });
  }
}
