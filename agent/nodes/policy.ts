import { ModelFailure } from '../chat-model.js';
import { builtinPolicy } from '../policies/builtin-policy.js';
import { fallBack } from '../policies/fall-back.js';
import { modelPolicy } from '../policies/model-policy.js';
import type { Policy } from '../policies/policy.js';
import type { State, WorkflowNode } from '../state.js';
import { finishAnswer, parseDraft } from '../tools/finish-answer.js';
import type { Turn } from '../turn.js';

/** A model that has called `finish_answer` wrongly this often will not get it right. */
const MOST_BROKEN_FINISHES = 3;

/** Asks the policy for its next move. When the model fails, the builtin policy takes over and the reply says so. */
export const policy: WorkflowNode = async (state, turn) => {
  if (state.answeredBy === 'builtin' || !turn.model) return move(builtinPolicy, state, turn);
  try {
    const broken = state.rounds.filter(
      ({ message, feedback }) => !feedback && message.calls.some(({ name }) => name === finishAnswer.name),
    );
    if (broken.length >= MOST_BROKEN_FINISHES)
      throw new ModelFailure('cut-off', 'The chat model gave no usable answer.');
    return await move(modelPolicy(turn.model), state, turn);
  } catch (error) {
    if (!(error instanceof ModelFailure) || turn.signal?.aborted) throw error;
    const handover = fallBack(error.reason);
    return { ...handover, ...(await move(builtinPolicy, { ...state, ...handover }, turn)) };
  }
};

async function move(choose: Policy, state: State, turn: Turn): Promise<Partial<State>> {
  const { message, photosShown } = await choose(state, turn);
  const finish = message.calls.find(({ name }) => name === finishAnswer.name);
  // Some servers and models never call tools. Their text is an answer like any other, and is checked like any other.
  const draft = finish ? parseDraft(finish.args) : message.calls.length === 0 ? { answer: message.text } : undefined;
  return {
    rounds: [...state.rounds, { message, results: [] }],
    draft,
    ...(photosShown !== undefined && { photosShown }),
  };
}
