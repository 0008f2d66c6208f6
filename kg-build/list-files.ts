import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';

export interface FileProblem {
  path: string;
  reason: string;
}

/** The files at or under these paths, by their real paths, in a stable order. Hidden files in folders are passed over. */
export async function listFiles(
  paths: readonly string[],
): Promise<{ files: { path: string; named: boolean }[]; problems: FileProblem[] }> {
  const files: { path: string; named: boolean }[] = [];
  const problems: FileProblem[] = [];
  const seen = new Set<string>();
  const visit = async (given: string, named: boolean): Promise<void> => {
    try {
      const path = await realpath(given);
      if (seen.has(path)) return;
      seen.add(path);
      const info = await stat(path);
      if (info.isFile()) files.push({ path, named });
      else if (!info.isDirectory()) problems.push({ path: given, reason: 'It is neither a file nor a folder.' });
      else {
        const names = (await readdir(path)).filter((name) => !/^(?:\.|~\$)/.test(name)).sort();
        for (const name of names) await visit(join(path, name), false);
      }
    } catch (error) {
      problems.push({ path: given, reason: reasonOf(error) });
    }
  };
  for (const path of paths) await visit(path, true);
  return { files, problems };
}

/** Why a file could not be used, as a sentence. */
export function reasonOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return 'It does not exist.';
  if (code === 'EISDIR') return 'It is a folder, not a file.';
  return code === 'EACCES' ? 'Permission to read it was denied.' : message;
}
