import { downloadFile, HubApiError } from '@huggingface/hub';
import { CurbsideError } from '../../../../graph/error.js';
import { unavailable } from '../unavailable.js';
import { createHubFetch } from './hub-fetch.js';
import { writeAtomically } from './write-atomically.js';

const DEFAULT_HUB = 'https://huggingface.co';
const SILENCE_MS = 10_000;
const PROGRESS_EVERY_MS = 3000;
const WORTH_REPORTING_BYTES = 1e6;

export interface HubModel {
  repo: string;
  revision: string;
}

export interface HubSettings {
  signal: AbortSignal;
  hubUrl?: string;
  hubToken?: string;
  /** How long the hub may take to connect or to answer; three times this for a pause within a file. */
  silenceMs?: number;
  onProgress?: (message: string) => void;
}

export interface Hub {
  /** False if the model has no such file. */
  download(name: string, destination: string): Promise<boolean>;
  close(): Promise<void>;
}

export function connectHub({ repo, revision }: HubModel, settings: HubSettings): Hub {
  const hubUrl = (settings.hubUrl || DEFAULT_HUB).replace(/\/+$/, '');
  if (!/^https?:\/\//.test(hubUrl) || !URL.canParse(hubUrl)) throw unavailable('the hub address is not an HTTP URL.');
  const url = new URL(hubUrl);
  const connection = createHubFetch(url, settings.silenceMs ?? SILENCE_MS, settings.signal);
  const { fetch, close } = connection;

  async function* receive(file: Blob): AsyncGenerator<Uint8Array> {
    const report = file.size >= WORTH_REPORTING_BYTES ? settings.onProgress : undefined;
    const size = `${Math.round(file.size / 1e6)} MB`;
    report?.(`Downloading ${repo} (${size}, needed once)`);
    let received = 0;
    let reportedAt = Date.now();
    for await (const chunk of file.stream()) {
      received += chunk.length;
      yield chunk;
      if (Date.now() - reportedAt < PROGRESS_EVERY_MS) continue;
      reportedAt = Date.now();
      report?.(`Downloading ${repo}: ${Math.floor((100 * received) / file.size)}% of ${size}`);
    }
    if (received !== file.size) throw new Error(`${received} of ${file.size} bytes arrived`);
    report?.(`Downloaded ${repo}`);
  }

  return {
    close,
    async download(path, destination) {
      try {
        const accessToken = settings.hubToken;
        const file = await downloadFile({ repo, revision, path, hubUrl, accessToken, fetch, xet: false });
        if (file) await writeAtomically(destination, receive(file));
        return file !== null;
      } catch (error) {
        throw explain(connection.lastFailure() ?? error, url.host);
      }
    },
  };
}

function explain(cause: unknown, host: string): CurbsideError {
  if (cause instanceof CurbsideError) return cause;
  if (cause instanceof HubApiError) {
    const retryable = cause.statusCode === 429 || cause.statusCode >= 500;
    const advice = retryable ? '' : ' Check the name and revision; a private model needs a token.';
    return unavailable(`${host} answered with status ${cause.statusCode}.${advice}`, { retryable, cause });
  }
  let root = cause;
  while (root instanceof Error && root.cause) root = root.cause;
  const detail = root instanceof Error ? root.message || (root as NodeJS.ErrnoException).code : String(root);
  return unavailable(`the download from ${host} failed (${detail}).`, { retryable: true, cause });
}
