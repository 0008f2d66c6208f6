import type { Progress, Reply } from '../../../agent/reply.js';
import { Problem, problemFromBody, unreadable } from './problem.js';
import { readReplyStream } from './reply-stream.js';
import type { StoredValue } from './stored-value.js';

export type Audience = Reply['audience'];

export interface Info {
  /** The highest audience that this caller may use. */
  audience: Audience;
  model: string | null;
  limits: { characters: number; images: number; imageBytes: number };
  knowledge: { conditions: number; documents: number; images: number };
}

export interface Answer {
  id: string;
  value: string;
  question: string;
  label: string;
}

export interface Turn {
  turn: number;
  text: string;
  answers: Answer[];
  reply: Reply;
}

export interface History {
  conversationId: string;
  audience: Audience;
  turns: Turn[];
}

export interface Message {
  text: string;
  photos: File[];
  answers: Answer[];
}

export interface ConsultOptions {
  conversationId: string | null;
  audience: Audience;
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

/** A user's photo belongs to a conversation; a reference image has none. */
export interface ImageAddress {
  id: string;
  conversationId?: string;
}

export interface ApiOptions {
  accessKey: Pick<StoredValue, 'get'>;
  /** Ends with a slash. Default: the page's own folder. */
  baseUrl?: string;
  fetch?: typeof fetch;
}

export type Api = ReturnType<typeof createApi>;

export function createApi({ accessKey, baseUrl = '', fetch: send = fetch }: ApiOptions) {
  async function request(path: string[], accept: string, init: RequestInit = {}): Promise<Response> {
    const key = accessKey.get();
    // fetch throws on such a header, which would read as a network failure.
    if (key && /[^ -~]/.test(key)) throw new Problem('unauthorized', 'The access key is not valid.');
    const headers = { Accept: accept, ...(key ? { Authorization: `Bearer ${key}` } : {}) };
    const url = `${baseUrl}v1/${path.map(encodeURIComponent).join('/')}`;
    const response = await send(url, { ...init, headers }).catch((cause) => {
      throw new Problem('unreachable', 'The server could not be reached. Check your connection.', cause);
    });
    if (!response.ok) throw problemFromBody(await response.json().catch(() => null), response.status);
    return response;
  }

  async function json<T>(...path: string[]): Promise<T> {
    const response = await request(path, 'application/json', { cache: 'no-store' });
    return response.json().catch((cause) => Promise.reject(unreadable(cause))) as Promise<T>;
  }

  return {
    info: () => json<Info>('info'),

    history: (conversationId: string) => json<History>('conversations', conversationId),

    async image({ id, conversationId }: ImageAddress): Promise<Blob> {
      const path = conversationId ? ['conversations', conversationId, 'images', id] : ['reference-images', id];
      return (await request(path, 'image/jpeg')).blob();
    },

    async consult(message: Message, { conversationId, audience, signal, onProgress }: ConsultOptions): Promise<Reply> {
      const body = new FormData();
      if (conversationId) body.set('conversationId', conversationId);
      else body.set('audience', audience);
      if (message.text) body.set('text', message.text);
      if (message.answers.length > 0) {
        body.set('answers', JSON.stringify(message.answers.map(({ id, value }) => ({ id, value }))));
      }
      // File names often hold a patient's name, and the server has no use for them.
      for (const photo of message.photos) body.append('images', photo, 'photo');
      const response = await request(['consultations'], 'text/event-stream', { method: 'POST', body, signal });
      if (!response.body) throw unreadable();
      return readReplyStream(response.body, onProgress);
    },
  };
}
