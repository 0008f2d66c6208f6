import { z } from 'zod';
import { readDataFile } from './data-file.js';

const names = z.array(z.string());

/** The graph's entity and relation types, from `schema.yaml`. */
export const schema = readDataFile(
  'graph/schema.yaml',
  z.strictObject({
    entities: z.record(z.string(), z.string()),
    relations: z.record(z.string(), z.strictObject({ from: names, to: names, means: z.string() })),
    findings: z.record(z.string(), z.strictObject({ entity: z.string(), relation: z.string() })),
  }),
);

export const FINDING_RELATIONS = Object.values(schema.findings).map((category) => category.relation);

export function fitsSchema(subjectType: string, relation: string, objectType: string): boolean {
  const ends = schema.relations[relation];
  return !!ends && ends.from.includes(subjectType) && ends.to.includes(objectType);
}
