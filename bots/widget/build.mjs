// Usage: node bots/widget/build.mjs [output folder]
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const here = fileURLToPath(new URL('.', import.meta.url));

await build({
  absWorkingDir: here,
  entryPoints: [
    { in: 'main.tsx', out: 'app' },
    { in: 'styles/app.css', out: 'app' },
    { in: 'static/index.html', out: 'index' },
    { in: 'static/favicon.svg', out: 'favicon' },
  ],
  outdir: resolve(process.argv[2] ?? resolve(here, '../../dist/widget')),
  loader: { '.html': 'copy', '.svg': 'copy' },
  bundle: true,
  minify: true,
  format: 'esm',
  // The first versions with <dialog>, :has() and dynamic viewport units.
  target: ['chrome108', 'firefox121', 'safari16'],
  logLevel: 'warning',
});
