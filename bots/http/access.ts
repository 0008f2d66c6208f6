import { createHash, timingSafeEqual } from 'node:crypto';
import type { Request } from 'express';
import { CurbsideError } from '../../graph/error.js';
import type { Audience } from '../../graph/knowledge.js';
import type { Config } from '../config.js';

export const isLoopback = (host: string): boolean => /^(?:localhost|127(?:\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
export const hasKeys = ({ keys }: Pick<Config, 'keys'>): boolean => keys.clinician.length + keys.patient.length > 0;

const digest = (key: string) => createHash('sha256').update(key).digest();

/** The highest audience that a request may use. Throws if it may use none. */
export function audienceOf(request: Request, config: Pick<Config, 'keys'>): Audience {
  if (!hasKeys(config)) {
    // Without keys, the only guard is being on this machine, and any web page open in a browser here is.
    const { origin, host } = request.headers;
    if (!isLoopback(request.hostname ?? '') || (origin && origin !== `http://${host}`)) {
      throw new CurbsideError(
        'forbidden',
        'Without API keys, only requests from this machine’s own page are served. Set CURBSIDE_API_KEYS.',
      );
    }
    return 'clinician';
  }
  const given = digest(/^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '');
  // A key in both lists gets the lower audience.
  const audience = (['patient', 'clinician'] as const).find((each) =>
    config.keys[each].some((key) => timingSafeEqual(digest(key), given)),
  );
  if (!audience) throw new CurbsideError('unauthorized', 'A valid API key is needed, as “Authorization: Bearer KEY”.');
  return audience;
}
