import type { Edge } from '../../graph/graph-store.js';
import { claimsOfEdges } from '../../graph/probes.js';
import { evidenceLine, type Fact } from '../citations/evidence.js';
import type { Turn } from '../turn.js';
import { edgeLabel } from './probe.js';

/** The evidence for each edge: of each kind of source, its best claim for and its best claim against. */
export async function evidenceOfEdges(
  turn: Turn,
  nodeId: string,
  edges: readonly Edge[],
): Promise<{ edge: Edge; facts: Fact[] }[]> {
  const claims = await claimsOfEdges(turn.reader, nodeId, edges);
  const admitted = new Map((await turn.ledger.admitClaims(claims.flat())).map((fact) => [fact.claim, fact]));
  return edges.map((edge, at) => {
    const best = new Map<string, Fact>();
    for (const claim of claims[at] ?? []) {
      const [key, fact] = [`${claim.kind} ${claim.polarity}`, admitted.get(claim)];
      if (fact && !best.has(key)) best.set(key, fact);
    }
    return { edge, facts: [...best.values()] };
  });
}

/** A line for each edge, then each quote once, since one sentence often makes several claims. */
export function edgeLines(backed: readonly { edge: Edge; facts: Fact[] }[]): string[] {
  const edges = backed.map(({ edge, facts }) => {
    const marks = facts.map(
      ({ evidence, claim }) => `${claim?.polarity === 'denied' ? 'DENIED by ' : ''}[${evidence.id}]`,
    );
    return `${edgeLabel(edge)} ${edge.node.id} ${marks.join(' ')}`;
  });
  const quotes = new Map(backed.flatMap(({ facts }) => facts.map(({ evidence }) => [evidence.id, evidence] as const)));
  return [
    ...edges,
    ...[...quotes.values()].map((evidence) => `${evidenceLine(evidence)} (${evidence.title}, ${evidence.kind})`),
  ];
}

export function edgeData({ edge, facts }: { edge: Edge; facts: Fact[] }) {
  const claims = facts.map(({ evidence, claim }) => ({
    evidenceId: evidence.id,
    polarity: claim?.polarity,
    qualifiers: claim?.qualifiers,
  }));
  return { ...edge, claims };
}
