import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { CurbsideError } from '../graph/error.js';
import { COLLECTIONS, type Collection } from '../graph/graph-store.js';
import { indexVectors } from '../kg-build/index-vectors.js';
import type { Curbside } from './curbside.js';
import { loggable } from './http/problem.js';

const CHECK_MS = 30_000;
/** Embedding holds the event loop, so it waits for turns under way, but not for ever behind a slow model. */
const LONGEST_WAIT_MS = 2000;
/** Between batches, a request that has arrived gets the time to start its turn. */
const BREATH_MS = 5;

/** Embeds whatever lacks a vector while the server answers by keyword, and again whenever the graph changes. */
export function startBackgroundIndexer({ knowledge, conversations }: Curbside, log: Logger): { stop(): Promise<void> } {
  const stopping = new AbortController();
  const { signal } = stopping;
  const indexedAt = new Map<Collection, number>();
  const reported = new Set<string>();
  const beforeBatch = async () => {
    await sleep(BREATH_MS);
    await Promise.race([conversations.idle(), sleep(LONGEST_WAIT_MS, undefined, { ref: false })]);
  };

  async function index(collection: Collection): Promise<void> {
    try {
      const revision = await knowledge.graph.revision();
      if (indexedAt.get(collection) === revision) return;
      // Loading an encoder holds the event loop too, and would delay a start's first answer.
      await beforeBatch();
      const embedded = await indexVectors(knowledge, { collections: [collection], beforeBatch, signal });
      indexedAt.set(collection, revision);
      if (embedded > 0 && !signal.aborted) log.info({ collection, embedded }, 'Embedding finished');
    } catch (error) {
      const reason = error instanceof CurbsideError ? error.message : JSON.stringify(loggable(error));
      if (!reported.has(reason) && !signal.aborted)
        log.warn(`${collection === 'images' ? 'Photos are not compared' : 'Search is by keyword only'}. ${reason}`);
      reported.add(reason);
    }
  }

  const running = (async () => {
    while (!signal.aborted) {
      for (const collection of COLLECTIONS) if (!signal.aborted) await index(collection);
      await sleep(CHECK_MS, undefined, { signal }).catch(() => {});
    }
  })();

  return {
    async stop() {
      stopping.abort();
      await knowledge.encoders.close();
      await running;
    },
  };
}
