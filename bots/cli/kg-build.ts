import { readPicture } from '../../adapters/images/read-picture.js';
import { CurbsideError } from '../../graph/error.js';
import type { Collection } from '../../graph/graph-store.js';
import type { Audience, Modality, SourceKind } from '../../graph/knowledge.js';
import { buildKnowledge } from '../../kg-build/build.js';
import { addImages as addManifest } from '../../kg-build/images/add-images.js';
import { indexVectors } from '../../kg-build/index-vectors.js';
import type { FileProblem } from '../../kg-build/list-files.js';
import { type KnowledgeBase, openKnowledgeBase } from '../knowledge-base.js';
import type { Reporter } from '../reporter.js';
import { print, using } from './command.js';

const MATCHES = { name: '', broader: ' (a broader name)', new: ' (new: no source describes it)', none: '' };
const problemLines = (label: string, problems: readonly FileProblem[]) =>
  problems.map(({ path, reason }) => `${label} ${path}: ${reason}`);

/** How many were embedded, or undefined if the encoder cannot be had. What was built stays either way. */
async function embed(
  knowledge: KnowledgeBase,
  collections: Collection[],
  reporter: Reporter,
  otherwise: string,
): Promise<number | undefined> {
  try {
    return await indexVectors(knowledge, { collections, onProgress: reporter.progress });
  } catch (error) {
    if (!(error instanceof CurbsideError) || error.code !== 'encoder-unavailable') throw error;
    reporter.note(`${error.message}\n${otherwise} until \`curbside kg reindex\` succeeds.`);
    return undefined;
  }
}

export function build(
  paths: string[],
  options: { kind?: SourceKind; audience?: Audience; dryRun?: boolean; embed: boolean; json?: boolean },
) {
  return using(openKnowledgeBase, async (knowledge, reporter) => {
    const { documentIds, ...report } = await buildKnowledge(knowledge, {
      ...options,
      paths,
      onProgress: reporter.progress,
    });
    if (documentIds.length === 0 && report.failed.length === 0) {
      report.failed.push({ path: paths.join(', '), reason: 'It holds no Markdown, text or MedQuAD file.' });
    }
    for (const line of [...problemLines('Skipped', report.skipped), ...problemLines('Failed', report.failed)])
      reporter.note(line);
    const embeds = options.embed && !options.dryRun && report.built + report.unchanged > 0;
    const embedded = embeds
      ? await embed(knowledge, ['nodes', 'passages'], reporter, 'Search is by keyword only')
      : undefined;
    print(options.json, { ...report, embedded: embedded ?? 0 }, () => [
      `Documents ${options.dryRun ? 'that would be built' : 'built'}: ${report.built}, with ${report.passages} passages and ${report.claims} claims.`,
      `Unchanged: ${report.unchanged}. Skipped: ${report.skipped.length}. Failed: ${report.failed.length}.`,
    ]);
    if (report.failed.length > 0) process.exitCode = 1;
  });
}

export function addImages(manifest: string, options: { split?: string; modality: Modality; json?: boolean }) {
  return using(openKnowledgeBase, async (knowledge, reporter) => {
    const report = await addManifest(
      { graph: knowledge.graph, readPicture },
      { ...options, manifest, onProgress: reporter.progress },
    );
    for (const line of problemLines('Failed', report.failed)) reporter.note(line);
    const embedded = await embed(
      knowledge,
      ['images'],
      reporter,
      'The images are stored, but photos are not compared with them',
    );
    print(options.json, { ...report, embedded: embedded ?? 0 }, () => [
      ...report.labels.map(
        ({ label, disease, match, images }) =>
          `${String(images).padStart(6)}  ${label} → ${disease ?? 'no disease'}${MATCHES[match]}`,
      ),
      `Images added: ${report.images}. Duplicates: ${report.duplicates}. Failed: ${report.failed.length}.`,
    ]);
    if (report.failed.length > 0 || embedded === undefined) process.exitCode = 1;
  });
}

export function reindex() {
  return using(openKnowledgeBase, async (knowledge, reporter) => {
    const counts = [
      await embed(knowledge, ['nodes', 'passages'], reporter, 'Search is by keyword only'),
      await embed(knowledge, ['images'], reporter, 'Photos are not compared'),
    ];
    console.log(`Vectors added: ${counts.reduce<number>((sum, count) => sum + (count ?? 0), 0)}.`);
    if (counts.includes(undefined)) process.exitCode = 1;
  });
}
