import { readFile, stat } from 'node:fs/promises';
import { basename, dirname, extname } from 'node:path';
import { packagePath } from '../graph/data-file.js';
import { CurbsideError } from '../graph/error.js';
import type { GraphStore } from '../graph/graph-store.js';
import { hashOf } from '../graph/identifiers.js';
import type { Audience, SourceDocument, SourceKind } from '../graph/knowledge.js';
import { loadTerms } from '../graph/vocabulary/terms.js';
import type { Vocabulary } from '../graph/vocabulary/vocabulary.js';
import { bundleDocument } from './bundle.js';
import { loadDiseaseNames } from './disease-names.js';
import { rulesFingerprint } from './fingerprint.js';
import { type FileProblem, listFiles, reasonOf } from './list-files.js';
import type { ParsedDocument } from './readers/document-reader.js';
import { READABLE_EXTENSIONS, readerFor } from './readers/readers.js';
import { resolveSubjects } from './subject.js';

export const STARTER_FOLDER = packagePath('kg-build/starter');
export const STARTER_ID_PREFIX = 'starter:';
const LARGEST_FILE_MB = 20;
const SOURCES_A_WRITE = 25;

export type ReportProgress = (task: string, done: number, total: number) => void;

export interface BuildOptions {
  paths: readonly string[];
  /** These override a document's front matter. Without either, a source keeps what it had, or is a reference open to all. */
  kind?: SourceKind | undefined;
  audience?: Audience | undefined;
  dryRun?: boolean | undefined;
  onProgress?: ReportProgress | undefined;
}

export interface BuildReport {
  built: number;
  unchanged: number;
  passages: number;
  claims: number;
  /** Files in a folder whose type has no reader. */
  skipped: FileProblem[];
  failed: FileProblem[];
  /** The ids of all the sources that were found, built or not. */
  documentIds: string[];
}

/** Reads documents into the graph. A file that fails is reported, keeps what it had in the graph, and stops nothing. */
export async function buildKnowledge(
  { graph, vocabulary }: { graph: GraphStore; vocabulary: Vocabulary },
  options: BuildOptions,
): Promise<BuildReport> {
  const { files, problems } = await listFiles(options.paths);
  const report: BuildReport = {
    built: 0,
    unchanged: 0,
    passages: 0,
    claims: 0,
    skipped: [],
    failed: problems,
    documentIds: [],
  };
  const stored = new Map((await graph.listDocuments()).map((document) => [document.id, document]));
  const rules = rulesFingerprint();

  const changed: { document: SourceDocument; parsed: ParsedDocument }[] = [];
  for (const [index, { path, named }] of files.entries()) {
    const reader = readerFor(path);
    // A starter note's id holds no path, so that moving or upgrading the package keeps it the same source.
    const id = dirname(path) === STARTER_FOLDER ? STARTER_ID_PREFIX + basename(path) : hashOf(path);
    if (!reader) {
      const reason = `Its type cannot be read. The readable types are ${READABLE_EXTENSIONS.join(', ')}.`;
      (named ? report.failed : report.skipped).push({ path, reason });
      continue;
    }
    report.documentIds.push(id);
    try {
      const file = await readBounded(path);
      const fingerprint = hashOf(rules, file);
      const before = stored.get(id);
      if (before?.fingerprint === fingerprint && keepsSettings(before, options)) report.unchanged++;
      else {
        const parsed = await reader.read(file, basename(path, extname(path)).replace(/[-_]+/g, ' '));
        if (!parsed.sections.some(({ text }) => text.trim()))
          throw new CurbsideError('invalid-source', 'It has no text.');
        changed.push({ parsed, document: { id, origin: path, fingerprint, ...describe(parsed, before, options) } });
      }
    } catch (error) {
      report.failed.push({ path, reason: reasonOf(error) });
    }
    if (changed.length > 0) options.onProgress?.('Reading files', index + 1, files.length);
  }
  if (changed.length === 0) return report;

  // Every subject is known before any claim is read, so that a document can refer to one that comes after it.
  const lexicon = { vocabulary, terms: loadTerms(), diseases: await loadDiseaseNames(graph.reader('clinician')) };
  const subjects = resolveSubjects(
    changed.map(({ parsed }) => parsed),
    lexicon,
    [...stored.values()],
  );
  const sources = changed.map((source, index) => ({ ...source, about: subjects[index] }));
  for (let start = 0; start < sources.length; start += SOURCES_A_WRITE) {
    const bundles = sources.slice(start, start + SOURCES_A_WRITE).map((source) => bundleDocument(source, lexicon));
    if (!options.dryRun) await graph.putSources(bundles);
    for (const { passages, claims } of bundles) {
      report.built++;
      report.passages += passages.length;
      report.claims += claims.length;
    }
    options.onProgress?.('Extracting claims', report.built, sources.length);
  }
  return report;
}

async function readBounded(path: string): Promise<Buffer> {
  if ((await stat(path)).size <= LARGEST_FILE_MB * 1024 * 1024) return readFile(path);
  throw new CurbsideError('invalid-source', `It is larger than the limit of ${LARGEST_FILE_MB} MB.`);
}

function keepsSettings(before: SourceDocument, { kind, audience }: BuildOptions): boolean {
  return (kind ?? before.kind) === before.kind && (audience ?? before.audience) === before.audience;
}

function describe(parsed: ParsedDocument, before: SourceDocument | undefined, options: BuildOptions) {
  return {
    title: parsed.title,
    // No flag can pass a model-written note off as something better.
    kind: parsed.kind === 'starter' ? parsed.kind : (options.kind ?? parsed.kind ?? before?.kind ?? 'reference'),
    audience: options.audience ?? parsed.audience ?? before?.audience ?? 'patient',
    url: parsed.url && /^https?:\/\/\S+$/i.test(parsed.url) ? parsed.url : undefined,
    credit: parsed.credit,
  };
}
