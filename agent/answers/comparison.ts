import { nameKey } from '../../graph/identifiers.js';
import type { Audience, GraphNode } from '../../graph/knowledge.js';
import type { Fact } from '../citations/evidence.js';
import { byPassage, leadingPassages, opening, paragraphs } from './excerpts.js';
import { asText, inSentence, quoted } from './wording.js';

/** The call that fetches what one disease's sources say separates it from others. */
export function lookAlikeCall(nodeId: string, otherIds: readonly string[]) {
  return { name: 'probe_neighbors', args: { nodeId, relation: 'LOOKS_LIKE', among: otherIds } };
}

/** The lines that say how a look-alike differs, such as "Psoriasis: has thicker scale". */
export function distinctions(facts: readonly Fact[]): Fact[] {
  const lines = facts.filter(({ claim }) => claim?.relation === 'LOOKS_LIKE' && /^[^:]{2,60}:\s/.test(claim.quote));
  return [...new Map(lines.map((fact) => [fact.evidence.id, fact])).values()];
}

export function writeDistinction({ evidence }: Fact): string {
  const [lookAlike = '', ...difference] = quoted(evidence).split(':');
  return `Compared with ${asText(inSentence(evidence.title))}, ${inSentence(lookAlike)}${difference.join(':')}`;
}

export function planComparison(subjects: readonly GraphNode[], audience: Audience) {
  const ids = subjects.map(({ id }) => id);
  return ids.flatMap((nodeId) => [
    { name: 'read_chunks', args: { nodeId, topic: audience === 'patient' ? 'plain-summary' : 'summary' } },
    lookAlikeCall(
      nodeId,
      ids.filter((id) => id !== nodeId),
    ),
  ]);
}

/** Answers "X or Y?" when no case has been described: what each is, and what separates them. */
export function writeComparison(subjects: readonly GraphNode[], facts: readonly Fact[]): string {
  const definitions = subjects.map(({ id, name }) => {
    const own = facts.filter(({ passage }) => passage?.subjectId === id);
    // No source is named here, so one about a wider disease must not pass for one about this.
    const titled = own.filter(({ evidence }) => nameKey(evidence.title) === nameKey(name));
    const [best] = leadingPassages(byPassage(titled.length > 0 ? titled : own));
    const text = best
      ? opening(best, 320)
          .map(({ evidence }) => quoted(evidence))
          .join(' ')
      : 'My sources do not describe it.';
    return `- **${asText(name)}:** ${text}`;
  });
  const differences = distinctions(facts).map(writeDistinction);
  return paragraphs(
    definitions.join('\n'),
    differences.length > 0
      ? `**Telling them apart:** ${differences.join(' ')}`
      : 'My sources do not compare them directly.',
    'If this is about a particular case, describe it and I will weigh them up.',
  );
}
