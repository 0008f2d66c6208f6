import type { ModelFailure } from '../../agent/chat-model.js';

/** Somebody is waiting, and the builtin policy can answer instead. */
const MAX_TOTAL_WAIT_MS = 15_000;
const RATE_LIMIT_RETRIES = 3;
const OUTAGE_RETRIES = 2;

/** For one call: gives the wait before the next try, or `undefined` when it is time to give up. */
export function createRetrySchedule(firstDelayMs: number) {
  let retries = 0;
  let waited = 0;

  return (failure: ModelFailure, retryAfterMs?: number): number | undefined => {
    const limited = failure.reason === 'rate-limited';
    if (!limited && failure.reason !== 'unavailable') return undefined;
    if (retries >= (limited ? RATE_LIMIT_RETRIES : OUTAGE_RETRIES)) return undefined;

    // The jitter keeps consultations that were refused together from coming back together.
    const backoff = firstDelayMs * 2 ** retries * (limited ? 3 : 1) * (1 + Math.random() / 4);
    const wait = retryAfterMs ?? backoff;
    if (waited + wait > MAX_TOTAL_WAIT_MS) return undefined;
    retries += 1;
    waited += wait;
    return wait;
  };
}
