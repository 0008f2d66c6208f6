import type { Audience } from '../../graph/knowledge.js';
import { presentable } from '../assessment/differential-of-draft.js';
import type { State } from '../state.js';
import type { Turn } from '../turn.js';
import { isMoreUrgent, mostUrgent, type Triage, triageOfFlags } from './triage.js';

/** The urgency that no policy can lower: that of the red flags, of the differential, and of earlier turns' raises. */
export function floorOf(
  { flags, assessment, memory }: Pick<State, 'flags' | 'assessment' | 'memory'>,
  audience: Audience,
): Triage {
  const raised = memory.raised && { level: memory.raised.level, reasons: [memory.raised.reason], assessed: true };
  return mostUrgent(mostUrgent(triageOfFlags(flags, audience), raised), assessment?.triage ?? memory.pressing);
}

/** The urgency of a model's draft, if it is above the floor. */
export function raiseOf(state: State, turn: Turn): State['memory']['raised'] {
  const level = state.draft?.urgency;
  if (!level || !isMoreUrgent(level, floorOf(state, turn.audience).level)) return undefined;
  const [reason = 'The chat model judged it so.'] = presentable([state.draft?.urgencyReason], turn);
  return { level, reason };
}
