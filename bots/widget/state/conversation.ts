import type { Progress } from '../../../agent/reply.js';
import type { Api, Audience, History, Info, Message, Turn } from '../client/api.js';
import { type Problem, type ProblemCode, toProblem } from '../client/problem.js';
import type { StoredValue } from '../client/stored-value.js';
import {
  admitPhotos,
  type Draft,
  emptyDraft,
  isEmpty,
  mergeDrafts,
  refuseDraft,
  type Selection,
  selectedAnswers,
} from './draft.js';

export interface ConversationState {
  phase: 'loading' | 'locked' | 'failed' | 'ready';
  info: Info | null;
  audience: Audience;
  turns: Turn[];
  draft: Draft;
  selection: Selection;
  pending: { message: Message; progress: Progress[] } | null;
  /** `code` is absent when the page itself refused. */
  error: { message: string; code?: ProblemCode } | null;
}

export interface ConversationOptions {
  api: Pick<Api, 'info' | 'history' | 'consult'>;
  accessKey: StoredValue;
  savedId: StoredValue;
}

export type Conversation = ReturnType<typeof createConversation>;

/** After these the server may hold a turn that this page never saw. */
const OUT_OF_STEP: ProblemCode[] = ['interrupted', 'turn-conflict', 'unknown-follow-up'];
const GONE: ProblemCode[] = ['unknown-conversation', 'forbidden'];

/** All that a chat surface shows and does, with no DOM and no view library. */
export function createConversation({ api, accessKey, savedId }: ConversationOptions) {
  const blank = { turns: [], draft: emptyDraft, selection: new Map(), pending: null, error: null };
  const listeners = new Set<() => void>();
  let state: ConversationState = { ...blank, phase: 'loading', info: null, audience: 'clinician' };
  let inFlight: AbortController | null = null;

  function update(change: Partial<ConversationState>): void {
    state = { ...state, ...change };
    for (const listener of listeners) listener();
  }

  const followUps = () => state.turns.at(-1)?.reply.followUps ?? [];

  function lock(): void {
    const error = accessKey.get() ? { message: 'That access key was not accepted.' } : null;
    accessKey.set(null);
    update({ phase: 'locked', error });
  }

  async function restore(): Promise<History | null> {
    const id = savedId.get();
    try {
      return id ? await api.history(id) : null;
    } catch (error) {
      if (!GONE.includes(toProblem(error).code)) throw error;
      savedId.set(null);
      update({ error: { message: 'The earlier consultation is no longer available. This is a new one.' } });
      return null;
    }
  }

  async function start(): Promise<void> {
    update({ error: null });
    try {
      const info = await api.info();
      const history = await restore();
      const audience = history?.audience ?? (info.audience === 'patient' ? 'patient' : state.audience);
      update({ phase: 'ready', info, audience, turns: history?.turns ?? [] });
    } catch (error) {
      const problem = toProblem(error);
      if (problem.code === 'unauthorized') lock();
      else update({ phase: 'failed', error: problem });
    }
  }

  async function catchUp(): Promise<void> {
    const id = savedId.get();
    const history = id ? await api.history(id).catch(() => null) : null;
    if (!history || savedId.get() !== id || state.pending || history.turns.length <= state.turns.length) return;
    const error = { message: 'A newer reply was found and is shown above. Read it before you send again.' };
    update({ turns: history.turns, selection: new Map(), error });
  }

  function takeBack(error: Problem | null): void {
    inFlight?.abort();
    if (state.pending) update({ pending: null, error, draft: mergeDrafts(state.pending.message, state.draft) });
  }

  async function send(): Promise<void> {
    const { draft, info, audience } = state;
    const answers = selectedAnswers(followUps(), state.selection);
    if (!info || state.pending || (isEmpty(draft) && answers.length === 0)) return;
    const refusal = refuseDraft(draft, info.limits);
    if (refusal) return update({ error: { message: refusal } });

    const message = { text: draft.text.trim(), photos: draft.photos, answers };
    inFlight = new AbortController();
    const { signal } = inFlight;
    const onProgress = (step: Progress) => {
      if (state.pending && !signal.aborted)
        update({ pending: { message, progress: [...state.pending.progress, step] } });
    };
    update({ pending: { message, progress: [] }, draft: emptyDraft, error: null });
    try {
      const reply = await api.consult(message, { conversationId: savedId.get(), audience, signal, onProgress });
      if (signal.aborted) return;
      savedId.set(reply.conversationId);
      const turns = [...state.turns, { turn: reply.turn, text: message.text, answers, reply }];
      update({ turns, audience: reply.audience, pending: null, selection: new Map() });
    } catch (error) {
      if (signal.aborted) return;
      const problem = toProblem(error);
      takeBack(problem);
      if (problem.code === 'unauthorized') lock();
      else if (OUT_OF_STEP.includes(problem.code)) await catchUp();
    }
  }

  return {
    getState: () => state,
    subscribe(listener: () => void): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    start,
    send,
    stop: () => takeBack(null),
    dismissError: () => update({ error: null }),
    setText: (text: string) => update({ draft: { ...state.draft, text } }),

    unlock(key: string): Promise<void> {
      accessKey.set(key.trim());
      return start();
    },

    setAudience(audience: Audience): void {
      if (state.info?.audience === 'clinician' && state.turns.length === 0 && !state.pending) update({ audience });
    },

    addPhotos(files: File[]): void {
      if (!state.info) return;
      const { photos, refusal } = admitPhotos(state.draft.photos, files, state.info.limits);
      update({ draft: { ...state.draft, photos }, error: refusal ? { message: refusal } : null });
    },

    removePhoto(index: number): void {
      update({ draft: { ...state.draft, photos: state.draft.photos.filter((_, at) => at !== index) }, error: null });
    },

    /** Choosing an option again clears it. The last answer sends them all, unless a message is being written. */
    async choose(id: string, value: string): Promise<void> {
      if (state.pending) return;
      const selection = new Map(state.selection);
      if (selection.get(id) === value) selection.delete(id);
      else selection.set(id, value);
      update({ selection });
      if (isEmpty(state.draft) && followUps().every((followUp) => selection.has(followUp.id))) await send();
    },

    /** The draft goes too unless asked for: the next consultation may be about someone else. */
    reset({ keepDraft = false } = {}): void {
      inFlight?.abort();
      savedId.set(null);
      update({ ...blank, draft: keepDraft ? state.draft : emptyDraft });
      if (state.phase === 'failed') void start();
    },
  };
}
