import type { Request, Response } from 'express';
import type { Progress } from '../../agent/reply.js';
import type { Audience } from '../../graph/knowledge.js';
import type { ConversationService } from '../conversations/service.js';
import { readRequest } from './read-request.js';

/** Proxies often cut a link that has been idle for a minute. */
const KEEP_ALIVE_MS = 15_000;

export function sendEvent(response: Response, event: 'progress' | 'reply' | 'error', data: unknown): void {
  response.write(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
}

/** `POST /v1/consultations`. A stream opens with the first progress event, so a refused message gets a plain error status. */
export async function postConsultation(
  service: ConversationService,
  audience: Audience,
  request: Request,
  response: Response,
): Promise<void> {
  const consultation = await readRequest(request, response);
  const streams = /text\/event-stream/.test(request.headers.accept ?? '');
  const gone = new AbortController();
  response.on('close', () => response.writableEnded || gone.abort());

  const onProgress = (progress: Progress) => {
    if (!response.headersSent) {
      response.writeHead(200, {
        'Content-Type': 'text/event-stream; charset=utf-8',
        'Cache-Control': 'no-store, no-transform',
        'X-Accel-Buffering': 'no',
      });
      const keepAlive = setInterval(() => response.writableEnded || response.write(': waiting\n\n'), KEEP_ALIVE_MS);
      if (response.closed) clearInterval(keepAlive);
      response.on('close', () => clearInterval(keepAlive));
    }
    if (!response.writableEnded) sendEvent(response, 'progress', progress);
  };

  const reply = await service.consult(consultation, {
    audience,
    signal: gone.signal,
    onProgress: streams ? onProgress : undefined,
  });
  Object.assign(response.locals, {
    policy: reply.policy,
    modelFailure: reply.trace.findLast(({ args }) => args.failure)?.summary,
  });
  if (!streams) return void response.json(reply);
  sendEvent(response, 'reply', reply);
  response.end();
}
