import { execFileSync } from 'node:child_process';

/** The end-to-end tests run `dist/`, which must not be older than the sources. */
export function setup(): void {
  if (!process.env.CURBSIDE_SKIP_BUILD) execFileSync(process.execPath, ['bots/build.mjs'], { stdio: 'inherit' });
}
