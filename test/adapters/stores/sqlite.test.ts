import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openSqliteConversationStore } from '../../../adapters/stores/sqlite/conversation-store.js';
import { openDatabase } from '../../../adapters/stores/sqlite/database.js';
import { GRAPH_MIGRATIONS } from '../../../adapters/stores/sqlite/graph-format.js';
import { openSqliteGraphStore } from '../../../adapters/stores/sqlite/graph-store.js';
import { openSqliteVectorStore } from '../../../adapters/stores/sqlite/vector-store.js';
import { conversationStoreContract } from '../../contracts/conversation-store.js';
import { graphStoreContract } from '../../contracts/graph-store.js';
import { vectorStoreContract } from '../../contracts/vector-store.js';

function onFile<Store>(open: (path: string) => Store) {
  const folder = mkdtempSync(join(tmpdir(), 'curbside-test-'));
  const path = join(folder, 'store.db');
  return { path, open: () => open(path), discard: () => rmSync(folder, { recursive: true, force: true }) };
}

graphStoreContract('SQLite', () => onFile(openSqliteGraphStore));
vectorStoreContract('SQLite', () => onFile(openSqliteVectorStore));
conversationStoreContract('SQLite', () => onFile(openSqliteConversationStore));

describe.each([openSqliteGraphStore, openSqliteVectorStore, openSqliteConversationStore])('$name', (openStore) => {
  it('refuses a newer format', () => {
    const { path, open, discard } = onFile<unknown>(openStore);
    onTestFinished(discard);
    openDatabase(path, Array(99).fill('SELECT 1')).close();
    expect(open).toThrow(/has format 99.*Upgrade Curbside/);
  });

  it('names a file that is not a database', () => {
    const { path, open, discard } = onFile<unknown>(openStore);
    onTestFinished(discard);
    writeFileSync(path, 'Shopping list. '.repeat(100));
    expect(open).toThrow(`${path} cannot be opened: file is not a database`);
  });
});

it('brings a graph of the first format up to date, with its names', async () => {
  const { path, open, discard } = onFile(openSqliteGraphStore);
  onTestFinished(discard);
  const old = openDatabase(path, GRAPH_MIGRATIONS.slice(0, 1));
  old.run("INSERT INTO documents VALUES ('a', 'Orf', 'reference', 2, 'patient', 'a.md', 'f', NULL, NULL)");
  old.run("INSERT INTO nodes VALUES ('disease:orf', 'Disease', 'Orf', 'orf')");
  old.run("INSERT INTO names VALUES (1, 'disease:orf', 'orf', 'Orf', 'a')");
  old.close();
  const graph = open();
  expect(await graph.reader('patient').findNames(['orf'])).toMatchObject([{ primary: true, node: { name: 'Orf' } }]);
  await graph.close();
});
