import { CurbsideError } from '../../../graph/error.js';

export function unavailable(reason: string, options: { retryable?: boolean; cause?: unknown } = {}): CurbsideError {
  return new CurbsideError('encoder-unavailable', reason, options);
}
