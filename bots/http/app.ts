import express, { type ErrorRequestHandler, type Express, type Request, type Response } from 'express';
import helmet from 'helmet';
import type { Logger } from 'pino';
import { packagePath } from '../../graph/data-file.js';
import { CurbsideError } from '../../graph/error.js';
import type { Config } from '../config.js';
import { LIMITS } from '../conversations/request.js';
import type { Curbside } from '../curbside.js';
import { audienceOf } from './access.js';
import { postConsultation, sendEvent } from './consultations.js';
import { openApiDocument } from './openapi.js';
import { loggable, problemOf } from './problem.js';

const CONTENT_POLICY = {
  defaultSrc: ["'self'"],
  imgSrc: ["'self'", 'blob:', 'data:'],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  frameAncestors: ["'self'"],
};

export function createApp(curbside: Curbside, config: Pick<Config, 'keys'>, log: Logger): Express {
  const { conversations, knowledge, model } = curbside;
  const audience = (request: Request) => audienceOf(request, config);
  const app = express();
  app.use(
    helmet({
      contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
      strictTransportSecurity: false,
    }),
  );

  app.get('/healthz', (_, response) => response.json({ status: 'ok' }));
  app.get('/readyz', async (_, response) => {
    await knowledge.graph
      .revision()
      .catch(() => Promise.reject(new CurbsideError('not-ready', 'The knowledge store cannot be read.')));
    response.json({ status: 'ready' });
  });
  app.get(['/openapi.json', '/v1/openapi.json'], (_, response) => response.json(openApiDocument()));

  app.use('/v1', (request, response, next) => {
    const since = performance.now();
    response.set('Cache-Control', 'no-store');
    // The route's pattern is logged, not the address, which holds a conversation's id.
    response.on('finish', () =>
      log.info({
        method: request.method,
        route: request.route?.path,
        status: response.statusCode,
        ms: Math.round(performance.now() - since),
        ...response.locals,
      }),
    );
    next();
  });
  app.post('/v1/consultations', (request, response) =>
    postConsultation(conversations, audience(request), request, response),
  );
  app.get('/v1/info', async (request, response) => {
    const allowed = audience(request);
    const { conditions, documents, images } = await knowledge.graph.stats();
    response.json({
      audience: allowed,
      model: model?.name ?? null,
      limits: LIMITS,
      knowledge: { conditions, documents, images },
    });
  });
  app.get('/v1/conversations/:id', async (request, response) =>
    response.json(await conversations.history(request.params.id, audience(request))),
  );
  app.get('/v1/conversations/:id/images/:imageId', async (request, response) =>
    sendJpeg(response, await conversations.photo(request.params.id, request.params.imageId, audience(request))),
  );
  app.get('/v1/reference-images/:id', async (request, response) =>
    sendJpeg(response, (await knowledge.graph.reader(audience(request)).getImageFiles([request.params.id]))[0]?.jpeg),
  );

  app.use(express.static(packagePath('dist/widget')));
  app.use(() => {
    throw new CurbsideError('not-found', 'There is nothing at this address for this method.');
  });
  app.use(answerError(log));
  return app;
}

function sendJpeg(response: Response, jpeg: Uint8Array | undefined): void {
  if (!jpeg) throw new CurbsideError('not-found', 'There is no such image.');
  response.type('jpeg').send(Buffer.from(jpeg));
}

function answerError(log: Logger): ErrorRequestHandler {
  return (error, _request, response, _next) => {
    if (response.closed) return;
    const problem = problemOf(error);
    response.locals.code = problem.code;
    if (problem.status === 500) log.error(loggable(error), 'A request failed');
    if (response.headersSent) {
      sendEvent(response, 'error', problem);
      response.end();
      return;
    }
    if (problem.status === 401) response.set('WWW-Authenticate', 'Bearer');
    response.status(problem.status).type('application/problem+json').send(JSON.stringify(problem));
  };
}
