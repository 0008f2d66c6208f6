import type { GraphNode } from '../../graph/knowledge.js';
import type { CaseMemory } from '../case/case-memory.js';
import { isMoreUrgent } from '../safety/triage.js';
import type { Turn } from '../turn.js';

/** "I have shingles" is as urgent as shingles is, though the message describes nothing. */
export async function withStatedUrgency(
  memory: CaseMemory,
  owned: readonly GraphNode[],
  turn: Turn,
): Promise<CaseMemory> {
  if (owned.length === 0) return memory;
  const { byId } = await turn.profiles();
  let { raised } = memory;
  for (const { id, name } of owned) {
    const level = byId.get(id)?.urgency;
    if (!level || !isMoreUrgent(level, raised?.level ?? 'routine')) continue;
    const need = level === 'emergency' ? 'needs emergency care' : 'should not wait';
    raised = { level, reason: `${name} ${need}, if it has not been seen yet.` };
  }
  return { ...memory, raised };
}
