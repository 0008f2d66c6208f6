import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface StandInHub {
  url: string;
  requests: string[];
  /** The files of `acme/tiny` at `main`. */
  files: Record<string, Buffer>;
  token?: string;
  /** Answers as a plain file server does: no ranges, tags or error codes. */
  plain?: boolean;
  /** Replaces the sending of a whole file. */
  send?: (response: ServerResponse, file: Buffer) => void;
  close(): Promise<void>;
}

/** The hub's download route on loopback, with the headers that its client reads. */
export async function startHub(files: Record<string, Buffer> = {}): Promise<StandInHub> {
  const server = createServer((request, response) => {
    const path = request.url ?? '';
    hub.requests.push(path);
    const name = /^\/acme\/tiny\/resolve\/main\/(.+)/.exec(path)?.[1];
    const file = name && hub.files[name];
    if (hub.plain) return file ? response.end(file) : response.writeHead(404).end();
    if (!name || (hub.token && request.headers.authorization !== `Bearer ${hub.token}`)) {
      return response.writeHead(401, { 'x-error-code': 'RepoNotFound' }).end();
    }
    if (!file) return response.writeHead(404, { 'x-error-code': 'EntryNotFound' }).end();
    if (request.headers.range === 'bytes=0-0') {
      return response
        .writeHead(206, { etag: '"1"', 'content-range': `bytes 0-0/${file.length}` })
        .end(file.subarray(0, 1));
    }
    return hub.send ? hub.send(response, file) : response.end(file);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const hub: StandInHub = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [],
    files,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
  return hub;
}
