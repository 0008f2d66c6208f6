import { stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { unavailable } from '../unavailable.js';
import { type HubOptions, hubFiles } from './hub-files.js';
import { isFile, type ModelFiles } from './model-files.js';

const HUB_NAME = /^(\w[\w.-]*\/\w[\w.-]*)(?:@(\w[\w./-]*))?$/;

/** A folder that exists wins over a hub name that is spelt the same. */
export async function locateModel(model: string, options: HubOptions): Promise<ModelFiles> {
  const folder = resolve(model.replace(/^~(?=[\\/])/, homedir()));
  if ((await stat(folder).catch(() => undefined))?.isDirectory()) {
    return {
      find: async (name) => ((await isFile(join(folder, name))) ? join(folder, name) : undefined),
      close: async () => {},
    };
  }
  const [, repo, revision = 'main'] = HUB_NAME.exec(model) ?? [];
  if (!repo) throw unavailable('it is not a folder, a hub name such as owner/name, or off.');
  return hubFiles({ repo, revision }, options);
}
