import { randomUUID } from 'node:crypto';
import PQueue from 'p-queue';
import type { Agent } from '../../agent/agent.js';
import { emptyCaseMemory } from '../../agent/case/case-memory.js';
import type { Conversation, ConversationStore, StoredTurn } from '../../agent/conversation-store.js';
import { questionOf } from '../../agent/reasoner/interview.js';
import type { Progress, Reply } from '../../agent/reply.js';
import { CurbsideError } from '../../graph/error.js';
import { hashOf } from '../../graph/identifiers.js';
import type { Audience } from '../../graph/knowledge.js';
import type { PictureReader } from '../../graph/picture.js';
import type { Vocabulary } from '../../graph/vocabulary/vocabulary.js';
import { type ConsultationRequest, checkedText } from './request.js';

/** Enough for a clinician to zoom in, and about what vision models take. */
export const STORED_SIDE = 1536;
/** Another process, such as `curbside ask`, may answer the same conversation meanwhile. The turn is then run again. */
const MOST_ATTEMPTS = 4;

export interface Caller {
  /** The highest audience that the channel or key allows. */
  audience: Audience;
  /** First called once the message has passed every check. */
  onProgress?: ((progress: Progress) => void) | undefined;
  signal?: AbortSignal | undefined;
}

export type ConversationService = ReturnType<typeof createConversationService>;

/** What every channel talks to. Turns of one conversation run in the order in which they came. */
export function createConversationService(deps: {
  agent: Agent;
  store: ConversationStore;
  readPicture: PictureReader;
  vocabulary: Vocabulary;
}) {
  const { agent, store, readPicture, vocabulary } = deps;
  const queues = new Map<string, PQueue>();

  /** To a patient's key, a clinician's conversation does not exist. */
  async function find(id: string, allowed: Audience): Promise<Conversation> {
    const conversation = await store.get(id);
    if (conversation && (allowed === 'clinician' || conversation.audience === 'patient')) return conversation;
    throw new CurbsideError(
      'unknown-conversation',
      'There is no conversation with that id. Leave it out to start a new one.',
    );
  }

  async function open(id: string, request: ConsultationRequest, allowed: Audience): Promise<Conversation> {
    const audience = allowed === 'patient' ? allowed : (request.audience ?? allowed);
    if (!request.conversationId) return { id, audience, turns: 0, memory: emptyCaseMemory() };
    const conversation = await find(id, allowed);
    if (conversation.audience === 'clinician' && audience === 'patient') {
      throw new CurbsideError('audience-fixed', 'This conversation is for a clinician. Start a new one for a patient.');
    }
    return conversation;
  }

  async function readPhotos(images: NonNullable<ConsultationRequest['images']>) {
    const photos = [];
    for (const [at, { file, role }] of images.entries()) {
      try {
        const { jpeg } = await readPicture(file, { longestSide: STORED_SIDE });
        photos.push({ id: `photo-${hashOf(jpeg).slice(0, 12)}`, role, jpeg });
      } catch (error) {
        if (!(error instanceof CurbsideError) || images.length === 1) throw error;
        throw new CurbsideError(error.code, `Image ${at + 1}: ${error.message}`, { cause: error });
      }
    }
    return photos;
  }

  async function takeTurn(id: string, text: string, request: ConsultationRequest, caller: Caller): Promise<Reply> {
    let conversation = await open(id, request, caller.audience);
    const answers = checkedAnswers(request, conversation, vocabulary);
    const photos = await readPhotos(request.images ?? []);
    const message = {
      text,
      answers,
      options: [...new Set(request.options ?? [])],
      photos: photos.map(({ id, role }) => ({ id, role })),
    };
    const loadPhoto = async (photoId: string) =>
      photos.find((photo) => photo.id === photoId)?.jpeg ?? store.getPhoto(id, photoId);

    for (let attempt = 1; ; attempt++) {
      const { audience, memory } = conversation;
      const { onProgress, signal } = caller;
      const turn = conversation.turns + 1;
      const result = await agent.consult({ number: turn, audience, memory, message, loadPhoto, onProgress, signal });
      const reply = { conversationId: id, turn, ...result.reply };
      try {
        await store.append(
          { ...conversation, turns: turn, memory: result.memory },
          { turn, text, answers, reply },
          photos,
        );
        return reply;
      } catch (error) {
        if (!(error instanceof CurbsideError) || error.code !== 'turn-conflict' || attempt === MOST_ATTEMPTS)
          throw error;
        conversation = await find(id, caller.audience);
      }
    }
  }

  return {
    async consult(request: ConsultationRequest, caller: Caller): Promise<Reply> {
      const text = checkedText(request);
      const id = request.conversationId || randomUUID();
      const queue = queues.get(id) ?? new PQueue({ concurrency: 1 }).on('idle', () => queues.delete(id));
      queues.set(id, queue);
      return queue.add(() => takeTurn(id, text, request, caller));
    },

    async history(id: string, allowed: Audience) {
      const { audience } = await find(id, allowed);
      return { conversationId: id, audience, turns: await store.listTurns(id) };
    },

    async photo(id: string, photoId: string, allowed: Audience): Promise<Uint8Array | undefined> {
      await find(id, allowed);
      return store.getPhoto(id, photoId);
    },

    /** Resolves once the turns under way have ended. */
    async idle(): Promise<void> {
      await Promise.all([...queues.values()].map((queue) => queue.onIdle()));
    },
  };
}

function checkedAnswers(
  { answers }: ConsultationRequest,
  { memory }: Conversation,
  vocabulary: Vocabulary,
): StoredTurn['answers'] {
  return (answers ?? []).map(({ id, value }) => {
    const question = memory.asked.includes(id) ? questionOf(id, vocabulary) : undefined;
    if (!question)
      throw new CurbsideError(
        'unknown-follow-up',
        'An answer’s id is not that of a question asked in this conversation.',
      );
    const option = question.options.find((each) => each.value === value.toLowerCase());
    if (option) return { id, value: option.value, question: question.text, label: option.label };
    throw new CurbsideError(
      'invalid-request',
      `The answer to ${id} must be one of: ${question.options.map((each) => each.value).join(', ')}.`,
    );
  });
}
