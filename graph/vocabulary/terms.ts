import { z } from 'zod';
import { readDataFile } from '../data-file.js';
import { nodeIdOf } from '../identifiers.js';
import type { GraphNode } from '../knowledge.js';
import { createPhraseMatcher, type PhraseMatcher } from '../text/phrase-matcher.js';

const termsSchema = z.array(z.strictObject({ type: z.string(), name: z.string(), wordings: z.array(z.string()) }));

/** Finds the things that are not findings: treatments, tests, organisms, modes of spread and of inheritance. */
export function loadTerms(): PhraseMatcher<GraphNode> {
  return createPhraseMatcher(
    readDataFile('graph/vocabulary/terms.yaml', termsSchema).flatMap(({ type, name, wordings }) => {
      const node = { id: nodeIdOf(type, name), type, name };
      return wordings.map((wording) => [wording, node] as const);
    }),
  );
}
