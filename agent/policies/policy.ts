import type { AssistantMessage } from '../chat-model.js';
import type { State } from '../state.js';
import type { Turn } from '../turn.js';

/** Chooses the next move from what the turn holds so far: calls to the probes, or one call to `finish_answer`. */
export type Policy = (
  state: State,
  turn: Turn,
) => Promise<{
  message: AssistantMessage;
  photosShown?: boolean | undefined;
  /** No more probes will be run. */
  final?: boolean;
}>;
