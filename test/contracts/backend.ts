import { afterEach, beforeEach } from 'vitest';

/** An empty database of one engine. Every `open` gives another handle on the same data. */
export interface Backend<Store> {
  open(): Store | Promise<Store>;
  discard(): void | Promise<void>;
}

export type CreateBackend<Store> = () => Backend<Store> | Promise<Backend<Store>>;

/** Gives each test of a suite an empty store, and closes every handle after it. */
export function useStore<Store extends { close(): Promise<void> }>(create: CreateBackend<Store>) {
  let backend: Backend<Store>;
  let handles: Store[] = [];
  const another = async (): Promise<Store> => {
    const store = await backend.open();
    handles.push(store);
    return store;
  };
  beforeEach(async () => {
    backend = await create();
    handles = [];
    await another();
  });
  afterEach(async () => {
    for (const handle of handles) await handle.close();
    await backend.discard();
  });
  return { store: () => handles[0] as Store, another };
}

export async function collect<T>(batches: AsyncIterable<T[]>): Promise<T[]> {
  const all: T[] = [];
  for await (const batch of batches) all.push(...batch);
  return all;
}

export const idsOf = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id);

/** Text that is syntax to SQL, FTS5, Lucene or Cypher, or that is not valid Unicode. */
export const HOSTILE_TEXTS = [
  '',
  '"',
  "'; DROP TABLE nodes; --",
  'NEAR(a b) AND NOT * ^ heading:x',
  '}) DETACH DELETE n //',
  '/.*/ [aa TO zz] ~2 \\',
  'nul\0byte',
  'half \ud83d',
  '\u0301\u0301',
  '🙂 皮疹',
  'xx '.repeat(7000),
];
