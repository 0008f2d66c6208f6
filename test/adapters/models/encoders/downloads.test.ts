import { once } from 'node:events';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { createEncoders, type EncoderOptions } from '../../../../adapters/models/encoders/create-encoders.js';
import { RETRY_AFTER_MS } from '../../../../adapters/models/encoders/encoder-source.js';
import { type HubOptions, hubFiles } from '../../../../adapters/models/encoders/files/hub-files.js';
import { type StandInHub, startHub } from './stand-in-hub.js';
import { countingModel } from './tiny-models.js';

const BIG = Buffer.alloc(3_000_000, 'weights');
let hub: StandInHub;
let cacheDir: string;

beforeEach(async () => {
  hub = await startHub({ ...countingModel(), big: BIG });
  cacheDir = await mkdtemp(join(tmpdir(), 'curbside-models-'));
});
afterEach(async () => {
  vi.useRealTimers();
  await hub.close();
  await rm(cacheDir, { recursive: true });
});

function encoders(options: Partial<EncoderOptions> = {}) {
  const made = createEncoders({ text: 'acme/tiny', cacheDir, hubUrl: hub.url, ...options });
  onTestFinished(() => made.close());
  return made;
}

function download(options: Partial<HubOptions> = {}) {
  const signal = new AbortController().signal;
  const files = hubFiles({ repo: 'acme/tiny', revision: 'main' }, { cacheDir, hubUrl: hub.url, signal, ...options });
  return files.find('big').finally(files.close);
}

const cached = async () => (await readdir(cacheDir, { recursive: true })).filter((name) => /big|\.part/.test(name));
const isWhole = async (path = '') => (await readFile(path)).equals(BIG);

/** Accepts connections and never says a word. */
async function silentServer() {
  const server = createServer((socket) => socket.on('error', () => {}).resume());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const connected = once(server, 'connection') as Promise<[Socket]>;
  return { host: `127.0.0.1:${(server.address() as AddressInfo).port}`, connected };
}

describe('downloading a model', () => {
  it('asks for nothing until an encoder is wanted, and for nothing once it is cached', async () => {
    const first = encoders();
    expect([first.text.status(), hub.requests]).toEqual([{ state: 'idle' }, []]);
    const [one, same] = await Promise.all([first.text.load(), first.text.ready(Number.POSITIVE_INFINITY)]);
    expect(same).toBe(one);
    expect(first.text.status()).toEqual({ state: 'ready' });
    hub.requests.length = 0;
    expect((await encoders().text.load()).id).toBe(one.id);
    expect((await encoders({ offline: true }).text.load()).id).toBe(one.id);
    expect(hub.requests).toEqual([]);
  });

  it('makes no request when offline', async () => {
    await expect(encoders({ offline: true }).text.load()).rejects.toThrow(/downloads are off/);
    expect(hub.requests).toEqual([]);
  });

  it('works with a mirror that is a plain file server', async () => {
    hub.plain = true;
    expect(await (await encoders().text.load()).embed(['rash'])).toHaveLength(1);
  });

  it('does not remember the 404s of a model that the mirror lacks altogether', async () => {
    Object.assign(hub, { plain: true, files: {} });
    await expect(encoders().text.load()).rejects.toThrow(/no tokenizer.json/);
    hub.files = countingModel();
    expect((await encoders().text.load()).id).toMatch(/^text-/);
  });

  it('sends the token, and explains a refusal', async () => {
    hub.token = 'hf_test';
    await expect(download()).rejects.toMatchObject({ retryable: false, message: expect.stringMatching(/401.*token/) });
    expect(await isWhole(await download({ hubToken: 'hf_test' }))).toBe(true);
  });

  it('leaves one whole file when several download at once', async () => {
    const paths = await Promise.all([download(), download(), download()]);
    expect(await isWhole(paths[0])).toBe(true);
    expect(await cached()).toHaveLength(1);
  });

  it('reports progress without a message for each chunk', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const messages: string[] = [];
    hub.send = (response, file) => {
      vi.setSystemTime(Date.now() + 5000);
      response.end(file);
    };
    await download({ onProgress: (message) => messages.push(message) });
    expect(messages).toEqual([
      'Downloading acme/tiny (3 MB, needed once)',
      expect.stringMatching(/: \d+% of 3 MB$/),
      'Downloaded acme/tiny',
    ]);
  });
});

describe('when the hub fails', () => {
  it.each<[string, StandInHub['send']]>([
    ['ends early', (response, file) => response.end(file.subarray(0, 1000))],
    ['breaks off', (response, file) => response.write(file.subarray(0, 1000), () => response.destroy())],
    ['stalls', (response, file) => response.write(file.subarray(0, 1000))],
    ['is refused', (response) => response.writeHead(503).end()],
  ])('keeps nothing of a file that %s', async (_, send) => {
    hub.send = send;
    await expect(download({ silenceMs: 300 })).rejects.toMatchObject({ code: 'encoder-unavailable', retryable: true });
    expect(await cached()).toEqual([]);
  });

  it.each(['http', 'https'])('gives up on an %s hub that never answers', async (scheme) => {
    const { host } = await silentServer();
    await expect(download({ hubUrl: `${scheme}://${host}`, silenceMs: 300 })).rejects.toThrow(/Timeout/);
  });

  it('names a hub that cannot be reached', async () => {
    await hub.close();
    const { text } = encoders();
    expect(await text.ready(30_000)).toBeUndefined();
    expect(text.status()).toEqual({ state: 'unavailable', reason: expect.stringMatching(/127.0.0.1.*ECONNREFUSED/) });
  });

  it('remembers the failure, and tries again after a pause', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    hub.token = 'hf_test';
    const { text } = encoders();
    await expect(text.load()).rejects.toThrow(/401/);
    hub.token = undefined;
    await expect(text.load()).rejects.toThrow(/401/);
    expect(hub.requests).toHaveLength(1);
    vi.setSystemTime(Date.now() + RETRY_AFTER_MS);
    expect((await text.load()).id).toMatch(/^text-/);
  });
});

describe('closing', () => {
  it('abandons a download and removes its part', async () => {
    hub.send = (response, file) => response.write(file.subarray(0, 10));
    const made = encoders();
    expect(await made.text.ready(1)).toBeUndefined();
    await vi.waitFor(async () => expect(await cached()).toHaveLength(1), 20_000);
    expect(made.text.status()).toEqual({ state: 'loading' });
    await made.close();
    expect(await cached()).toEqual([]);
    await expect(made.text.load()).rejects.toThrow(/closed/);
  });

  it('drops a connection that is still being set up', async () => {
    const { host, connected } = await silentServer();
    const closing = new AbortController();
    const failed = download({ hubUrl: `https://${host}`, signal: closing.signal, silenceMs: 600_000 }).catch((e) => e);
    const [socket] = await connected;
    closing.abort();
    await new Promise((resolve) => socket.once('close', resolve));
    expect(await failed).toMatchObject({ code: 'encoder-unavailable' });
  });
});
