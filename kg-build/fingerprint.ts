import { readFileSync } from 'node:fs';
import { packagePath } from '../graph/data-file.js';
import { hashOf } from '../graph/identifiers.js';
import { schema } from '../graph/schema.js';

/** Raise this when a change to the code alters what a document yields, so that unchanged files are built again. */
const EXTRACTION_VERSION = 2;

/** Changes whenever the same document could yield other passages or claims. */
export function rulesFingerprint(): string {
  const files = [
    'graph/schema.yaml',
    'graph/vocabulary/terms.yaml',
    'graph/vocabulary/findings-ignore.yaml',
    'kg-build/extract/rules.yaml',
    ...Object.keys(schema.findings).map((category) => `graph/vocabulary/findings/${category}.yaml`),
  ];
  return hashOf(EXTRACTION_VERSION, ...files.map((file) => readFileSync(packagePath(file))));
}
