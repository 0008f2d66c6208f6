import type { GraphStore } from '../graph/graph-store.js';
import type { Vocabulary } from '../graph/vocabulary/vocabulary.js';
import { buildKnowledge, type ReportProgress, STARTER_FOLDER, STARTER_ID_PREFIX } from './build.js';
import type { FileProblem } from './list-files.js';

/** Makes the graph's starter notes match the files, or takes them out. Returns the notes that could not be read. */
export async function syncStarter(
  knowledge: { graph: GraphStore; vocabulary: Vocabulary },
  options: { enabled: boolean; onProgress?: ReportProgress | undefined },
): Promise<FileProblem[]> {
  const report = options.enabled
    ? await buildKnowledge(knowledge, { paths: [STARTER_FOLDER], onProgress: options.onProgress })
    : undefined;
  const wanted = new Set(report?.documentIds);
  const stale = (await knowledge.graph.listDocuments())
    .map(({ id }) => id)
    .filter((id) => id.startsWith(STARTER_ID_PREFIX) && !wanted.has(id));
  if (stale.length > 0) await knowledge.graph.removeSources(stale);
  return report?.failed ?? [];
}
