import { planAssessment, writeAssessment } from '../answers/assessment.js';
import { planComparison, writeComparison } from '../answers/comparison.js';
import { planLookUp, writeLookUp } from '../answers/look-up.js';
import { planSearch, writeSearch } from '../answers/search.js';
import type { ToolCall } from '../chat-model.js';
import type { Fact } from '../citations/evidence.js';
import type { State } from '../state.js';
import type { Draft } from '../tools/finish-answer.js';
import type { Turn } from '../turn.js';
import type { Policy } from './policy.js';

type Call = Pick<ToolCall, 'name' | 'args'>;

/** What to read for a task, and how to put an answer together from what was read. */
function scriptFor(state: State, turn: Turn): { calls: Call[]; write(facts: Fact[]): Draft } {
  const { task, assessment } = state;
  const { audience } = turn;
  if (assessment) {
    return {
      calls: planAssessment(assessment, state, audience),
      write: (facts) => ({
        answer: writeAssessment(assessment, state, { facts, turn }),
        choice: assessment.options?.choice,
      }),
    };
  }
  if (task.kind === 'look-up')
    return { calls: planLookUp(task, audience), write: (facts) => ({ answer: writeLookUp(task, facts, audience) }) };
  if (task.kind === 'compare') {
    return {
      calls: planComparison(task.subjects, audience),
      write: (facts) => ({ answer: writeComparison(task.subjects, facts) }),
    };
  }
  return {
    calls: planSearch(turn),
    write: (facts) => ({ answer: writeSearch(state, facts, turn) }),
  };
}

/** Needs no chat model. It reads in one round, then answers with the sources' own sentences. */
export const builtinPolicy: Policy = async (state, turn) => {
  const { calls, write } = scriptFor(state, turn);
  const [read] = state.rounds;
  const next =
    read || calls.length === 0
      ? [{ name: 'finish_answer', args: write(read?.results.flatMap(({ facts = [] }) => facts) ?? []) }]
      : calls;
  return {
    message: { role: 'assistant', text: '', calls: next.map((call, at) => ({ id: `builtin-${at}`, ...call })) },
  };
};
