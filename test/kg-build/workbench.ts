import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openSqliteGraphStore } from '../../adapters/stores/sqlite/graph-store.js';
import { openSqliteVectorStore } from '../../adapters/stores/sqlite/vector-store.js';
import { loadVocabulary } from '../../graph/vocabulary/vocabulary.js';
import { type BuildOptions, buildKnowledge } from '../../kg-build/build.js';

const vocabulary = loadVocabulary();
const ALL = { limit: 100_000 };

/** Empty stores and a folder of sources, both gone when the test ends. */
export function openWorkbench() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'curbside-test-')));
  const folder = join(root, 'sources');
  const graph = openSqliteGraphStore(join(root, 'knowledge.db'));
  const vectors = openSqliteVectorStore(join(root, 'vectors.db'));
  const reader = graph.reader('clinician');
  onTestFinished(async () => {
    await Promise.all([graph.close(), vectors.close()]);
    rmSync(root, { recursive: true, force: true });
  });

  const write = (files: Record<string, string | Uint8Array>) => {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
  };
  const claims = () => reader.listClaims({}, ALL);
  return {
    folder,
    graph,
    vectors,
    vocabulary,
    reader,
    write,
    claims,
    passages: () => reader.listPassages({}, ALL),
    /** Writes the files, then builds the whole folder. */
    build(files: Record<string, string | Uint8Array>, options: Partial<BuildOptions> = {}) {
      write(files);
      return buildKnowledge({ graph, vocabulary }, { paths: [folder], ...options });
    },
    /** Each claim as "itch", "no fever" or "usually papule". */
    said: async (relation = /./) =>
      (await claims())
        .filter((claim) => relation.test(claim.relation))
        .map(({ polarity, qualifiers, objectId }) =>
          [polarity === 'denied' ? 'no' : qualifiers.frequency, objectId.split(':')[1]].filter(Boolean).join(' '),
        ),
  };
}

/** A MedQuAD file. `answers` are by question type, and already escaped. */
export function medquad(focus: string, answers: Record<string, string>, synonyms: string[] = []): string {
  const pairs = Object.entries(answers).map(
    ([type, answer]) => `<QAPair><Question qtype="${type}">?</Question><Answer>${answer}</Answer></QAPair>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<Document source="Test" url="https://example.org/a"><Focus>${focus}</Focus><FocusAnnotations>
<UMLS><SemanticGroup>Disorders</SemanticGroup></UMLS>
<Synonyms>${synonyms.map((name) => `<Synonym>${name}</Synonym>`).join('')}</Synonyms>
</FocusAnnotations><QAPairs>${pairs.join('\n')}</QAPairs></Document>`;
}
