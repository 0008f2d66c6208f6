import type { EncoderSource } from '../../../graph/encoders.js';
import { CurbsideError } from '../../../graph/error.js';
import { unavailable } from './unavailable.js';

/** Long enough that turns do not each wait for a hub that is down, short enough to notice its return. */
export const RETRY_AFTER_MS = 3 * 60_000;

export interface OpenEncoder<E> {
  encoder: E;
  release(): Promise<void>;
}

/** Opens an encoder once however many ask for it, and remembers a failure for a while. */
export function createEncoderSource<E>(
  label: string,
  open: (signal: AbortSignal) => Promise<OpenEncoder<E>>,
): EncoderSource<E> & { close(): Promise<void> } {
  const closing = new AbortController();
  let status: ReturnType<EncoderSource<E>['status']> = { state: 'idle' };
  let attempt: Promise<OpenEncoder<E>> | undefined;
  let retryAt = Number.POSITIVE_INFINITY;
  const closed = () => unavailable(`The ${label} is closed.`);

  async function start(): Promise<OpenEncoder<E>> {
    status = { state: 'loading' };
    retryAt = Number.POSITIVE_INFINITY;
    try {
      const opened = await open(closing.signal);
      status = { state: 'ready' };
      return opened;
    } catch (cause) {
      const detail = (cause instanceof Error ? cause.message : String(cause)).split('\n')[0];
      const retryable = cause instanceof CurbsideError && cause.retryable;
      const error = unavailable(`The ${label} is unavailable: ${detail}`, { retryable, cause });
      status = { state: 'unavailable', reason: error.message };
      retryAt = Date.now() + RETRY_AFTER_MS;
      throw closing.signal.aborted ? closed() : error;
    }
  }

  async function load(): Promise<E> {
    if (closing.signal.aborted) throw closed();
    if (!attempt || Date.now() >= retryAt) attempt = start();
    const { encoder } = await attempt;
    if (closing.signal.aborted) throw closed();
    return encoder;
  }

  return {
    load,
    ready(waitMs) {
      return new Promise((resolve) => {
        // A longer delay, such as Infinity, would overflow and fire at once.
        const timer = setTimeout(() => resolve(undefined), Math.min(Math.max(waitMs, 0), 2 ** 31 - 1)).unref();
        load()
          .then(resolve, () => resolve(undefined))
          .finally(() => clearTimeout(timer));
      });
    },
    status: () => (closing.signal.aborted ? { state: 'unavailable', reason: closed().message } : status),
    async close() {
      closing.abort();
      const opened = await attempt?.catch(() => undefined);
      await opened?.release();
    },
  };
}

export function switchedOff<E>(label: string): EncoderSource<E> & { close(): Promise<void> } {
  const reason = `The ${label} is set to off.`;
  return {
    load: () => Promise.reject(unavailable(reason)),
    ready: async () => undefined,
    status: () => ({ state: 'unavailable', reason }),
    close: async () => {},
  };
}
