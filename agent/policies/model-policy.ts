import { estimateTokens } from '../../graph/text/tokens.js';
import { type ChatModel, type ChatReply, ModelFailure } from '../chat-model.js';
import type { State } from '../state.js';
import { finishAnswer } from '../tools/finish-answer.js';
import { PROBES } from '../tools/probes.js';
import { recordStep, type Turn } from '../turn.js';
import { fitContext } from './context-manager.js';
import type { Policy } from './policy.js';
import { openingMessage, systemPrompt } from './prompts.js';

/** SkinMind's budget. */
export const MOST_ROUNDS = 20;
/** Rounds in which every call was broken or a repeat, before the model is made to answer. */
const MOST_WASTED_ROUNDS = 2;
/** Past this, the model is made to answer with what it has. */
const PROBING_MS = 180_000;
/** Rough sizes, for the budget: the tool schemas, and a photo as most vision models count it. */
const TOKENS = { probes: 950, finish: 300, photo: 900 };

/** The round from which only `finish_answer` is on offer, once that point has been reached. */
function closingRound({ rounds }: State): number {
  let wasted = 0;
  const at = rounds.findIndex(({ results }) => {
    if (results.length > 0 && results.every(({ failed }) => failed)) wasted++;
    return wasted >= MOST_WASTED_ROUNDS;
  });
  return at < 0 ? MOST_ROUNDS : Math.min(at + 1, MOST_ROUNDS);
}

/** Lets a chat model choose the calls. Rejects with a `ModelFailure` when nothing more can be had from it. */
export function modelPolicy(model: ChatModel): Policy {
  return async (state, turn) => {
    const closing = state.rounds.length >= closingRound(state) || performance.now() - turn.startedAt > PROBING_MS;
    const wantsPhotos = state.memory.photos.length > 0;
    const attempt = { closing, photos: wantsPhotos && state.photosShown !== false, shrink: 1 };
    const mended = new Map<string, number>();
    for (;;) {
      try {
        const { message } = await ask(model, state, turn, attempt);
        if (closing && message.calls.length > 0 && !message.calls.some(({ name }) => name === finishAnswer.name)) {
          throw new ModelFailure('cut-off', 'The chat model kept calling tools and gave no answer.');
        }
        if (message.calls.length === 0 && !message.text.trim())
          throw new ModelFailure('cut-off', 'The chat model gave an empty reply.');
        return { message, photosShown: wantsPhotos ? attempt.photos : undefined };
      } catch (error) {
        if (!(error instanceof ModelFailure)) throw error;
        const { reason } = error;
        const tries = (mended.get(reason) ?? 0) + 1;
        mended.set(reason, tries);
        if (reason === 'images-refused' && attempt.photos) attempt.photos = false;
        else if (reason === 'overflow' && tries <= 3) {
          // The first overflow often reveals the true window. After that, it is our estimate that was too low.
          attempt.shrink *= tries === 1 ? 0.85 : 0.6;
          attempt.closing ||= tries === 3;
        } else if (reason !== 'cut-off' || tries > 1) throw error;
      }
    }
  };
}

async function ask(
  model: ChatModel,
  state: State,
  turn: Turn,
  attempt: { closing: boolean; photos: boolean; shrink: number },
): Promise<ChatReply> {
  const system = systemPrompt(turn.audience);
  const photos = attempt.photos ? state.memory.photos : [];
  const jpegs = (await Promise.all(photos.map(({ id }) => turn.loadPhoto(id)))).flatMap((jpeg) => (jpeg ? [jpeg] : []));
  const fixed =
    estimateTokens(system) + TOKENS.finish + (attempt.closing ? 0 : TOKENS.probes) + jpegs.length * TOKENS.photo;
  const window = model.contextTokens();
  const room = (window - Math.min(window / 5, 4000) - fixed) * attempt.shrink;

  const opening = await openingMessage(state, turn, attempt.photos);
  const { messages, evidenceTokens } = fitContext(
    { history: state.memory.history, opening, jpegs, rounds: state.rounds },
    room,
  );
  turn.usage.evidenceTokens = Math.max(turn.usage.evidenceTokens, evidenceTokens);

  const since = performance.now();
  turn.onProgress({ step: 'policy', text: attempt.closing ? 'Writing the answer' : 'Thinking it through' });
  turn.usage.modelCalls++;
  try {
    const reply = await model.complete({
      messages: [{ role: 'system', text: system }, ...messages],
      tools: attempt.closing ? [finishAnswer] : [...PROBES.map(({ tool }) => tool), finishAnswer],
      requireCall: attempt.closing,
      signal: turn.signal,
    });
    turn.usage.inputTokens += reply.usage.inputTokens;
    turn.usage.outputTokens += reply.usage.outputTokens;
    recordStep(turn, since, { step: 'policy', summary: 'Asked the chat model' });
    return reply;
  } catch (error) {
    if (error instanceof ModelFailure)
      recordStep(turn, since, { step: 'policy', args: { failure: error.reason }, summary: error.message });
    throw error;
  }
}
