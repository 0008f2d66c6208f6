import { describe, expect, it } from 'vitest';
import type { VectorSpace, VectorStore } from '../../graph/vector-store.js';
import { type CreateBackend, collect, idsOf, useStore } from './backend.js';

const space: VectorSpace = { collection: 'passages', encoderId: 'org/model@1' };
const at = (degrees: number) =>
  Float32Array.of(Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180));
const items = (angles: Record<string, number>) =>
  Object.entries(angles).map(([id, angle]) => ({ id, vector: at(angle) }));

export function vectorStoreContract(engine: string, create: CreateBackend<VectorStore>): void {
  describe(`VectorStore on ${engine}`, () => {
    const { store, another } = useStore(create);
    const nearest = async (handle = store()) => idsOf(await handle.search(space, at(0), 10));

    it('gives the nearest first, with their cosines', async () => {
      await store().upsert(space, items({ far: 180, near: 0, middle: 60, side: 90 }));
      expect(await store().search(space, at(0), 2)).toEqual([
        { id: 'near', score: expect.closeTo(1, 4) },
        { id: 'middle', score: expect.closeTo(0.5, 4) },
      ]);
      expect(await nearest()).toEqual(['near', 'middle', 'side', 'far']);
    });

    it('treats a space that was never written as empty', async () => {
      await store().upsert(space, []);
      await store().remove(space, ['a']);
      await store().drop(space);
      expect(await nearest()).toEqual([]);
      expect(await collect(store().scanIds(space))).toEqual([]);
      expect(await store().spaces()).toEqual([]);
    });

    it('keeps collections and encoders apart', async () => {
      const others: VectorSpace[] = [
        { ...space, collection: 'nodes' },
        { ...space, encoderId: 'other' },
      ];
      await store().upsert(space, items({ a: 0 }));
      for (const other of others) await store().upsert(other, items({ a: 90, b: 0 }));
      expect(await nearest()).toEqual(['a']);
      await store().drop(space);
      expect(await nearest()).toEqual([]);
      expect(new Set(await store().spaces())).toEqual(new Set(others.map((other) => ({ ...other, count: 2 }))));
    });

    it('replaces and removes by id', async () => {
      await store().upsert(space, items({ a: 0, b: 40, c: 80 }));
      expect(await nearest()).toEqual(['a', 'b', 'c']);
      await store().upsert(space, items({ a: 120 }));
      expect(await nearest()).toEqual(['b', 'c', 'a']);
      await store().remove(space, ['b', 'unknown']);
      expect(await nearest()).toEqual(['c', 'a']);
    });

    it('stores only its part of a vector that is a view of a larger buffer', async () => {
      await store().upsert(space, [{ id: 'a', vector: Float32Array.of(0, 1, 1, 0).subarray(2) }]);
      expect(await store().search(space, at(0), 1)).toEqual([{ id: 'a', score: expect.closeTo(1, 4) }]);
    });

    it('takes and scans more than one batch', async () => {
      const many = Array.from({ length: 5200 }, (_, n) => ({ id: `v${n}`, vector: at(n === 5100 ? 0 : 90) }));
      await store().upsert(space, many);
      expect((await collect(store().scanIds(space))).sort()).toEqual(idsOf(many).sort());
      expect((await nearest())[0]).toBe('v5100');
    });

    it("follows another handle's writes after it has searched", async () => {
      const other = await another();
      await store().upsert(space, items({ a: 30 }));
      expect(await nearest(other)).toEqual(['a']);
      await store().upsert(space, items({ b: 0 }));
      expect(await nearest(other)).toEqual(['b', 'a']);
      await store().remove(space, ['b']);
      expect(await nearest(other)).toEqual(['a']);
    });
  });
}
