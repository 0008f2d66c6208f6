import type { Edge, GraphReader, RankedClaim } from './graph-store.js';
import { type Audience, FREQUENCIES, type Passage, SOURCE_KINDS, type Topic } from './knowledge.js';
import { coverage, stemsOf } from './text/overlap.js';

/** Bounds on what is read to fill one page of a probe. */
const MOST_CLAIMS = 600;
const MOST_PASSAGES = 400;

/** The claims behind each edge, best first: by rank of source, then the commoner finding, then the shorter quote. */
export async function claimsOfEdges(
  reader: GraphReader,
  nodeId: string,
  edges: readonly Edge[],
): Promise<RankedClaim[][]> {
  const read = (direction: Edge['direction']) => {
    const ofDirection = edges.filter((edge) => edge.direction === direction);
    if (ofDirection.length === 0) return [];
    const far = ofDirection.map((edge) => edge.node.id);
    const [subjectIds, objectIds] = direction === 'out' ? [[nodeId], far] : [far, [nodeId]];
    const relations = [...new Set(ofDirection.map((edge) => edge.relation))];
    return reader.listClaims({ subjectIds, objectIds, relations }, { limit: MOST_CLAIMS });
  };
  const rarity = ({ qualifiers }: RankedClaim) => FREQUENCIES.indexOf(qualifiers.frequency ?? 'often');
  const claims = (await Promise.all([read('out'), read('in')]))
    .flat()
    .sort(
      (a, b) =>
        SOURCE_KINDS.indexOf(a.kind) - SOURCE_KINDS.indexOf(b.kind) ||
        rarity(a) - rarity(b) ||
        a.quote.length - b.quote.length,
    );
  return edges.map(({ relation, direction, node }) =>
    claims.filter(
      (claim) => claim.relation === relation && (direction === 'out' ? claim.objectId : claim.subjectId) === node.id,
    ),
  );
}

/**
 * The passages about a node, best first. The kinds of source take turns, highest rank first,
 * so that the first page shows what each kind says.
 */
export async function passagesAbout(
  reader: GraphReader,
  request: { nodeId: string; topics?: readonly Topic[] | undefined; query?: string | undefined; audience: Audience },
): Promise<Passage[]> {
  const passages = await reader.listPassages(
    { subjectIds: [request.nodeId], topics: request.topics },
    { limit: MOST_PASSAGES },
  );
  const documents = await reader.getDocuments([...new Set(passages.map((passage) => passage.documentId))]);
  const kinds = new Map(documents.map(({ id, kind }) => [id, kind]));
  const wanted = stemsOf(request.query ?? '');

  const earlier = new Map<string, number>();
  const scored = passages.map((passage) => {
    const place = earlier.get(passage.documentId) ?? 0;
    earlier.set(passage.documentId, place + 1);
    const relevance = 20 * coverage(wanted, `${passage.section} ${passage.text}`);
    const preference = 3 * (request.topics?.indexOf(passage.topic) ?? 0);
    // The start of a section is its overview, and a subsection is a special case.
    const detail = Math.min(place, 3) + (passage.section.includes('›') ? 1 : 0);
    const jargon = request.audience === 'patient' ? 4 * shareOfLongWords(passage.text) : 0;
    return { passage, score: relevance - preference - detail - jargon };
  });
  scored.sort((a, b) => b.score - a.score);

  const queues = SOURCE_KINDS.map((kind) => scored.filter(({ passage }) => kinds.get(passage.documentId) === kind));
  return scored.flatMap((_, turn) => queues.flatMap((queue) => queue[turn]?.passage ?? []));
}

function shareOfLongWords(text: string): number {
  const words = text.split(/\s+/);
  return words.filter((word) => word.length > 9).length / words.length;
}
