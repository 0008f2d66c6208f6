import type { Audience } from '../../graph/knowledge.js';
import type { State } from '../state.js';
import { mostUrgent, type Triage, triageOfFlags } from './triage.js';

/** The urgency that no policy can lower: that of the red flags, of the differential, and of earlier turns' raises. */
export function floorOf(
  { flags, assessment, memory }: Pick<State, 'flags' | 'assessment' | 'memory'>,
  audience: Audience,
): Triage {
  const raised = memory.raised && { level: memory.raised.level, reasons: [memory.raised.reason], assessed: true };
  return mostUrgent(mostUrgent(triageOfFlags(flags, audience), raised), assessment?.triage);
}
