import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { CurbsideError } from '../../graph/error.js';
import { startBackgroundIndexer } from '../background-indexer.js';
import type { Config } from '../config.js';
import { openCurbside } from '../curbside.js';
import type { Reporter } from '../reporter.js';
import { hasKeys, isLoopback } from './access.js';
import { createApp } from './app.js';

export interface RunningServer {
  url: string;
  /** Lets the turns under way finish, then releases everything. */
  stop(): Promise<void>;
}

export async function startServer(
  config: Config,
  { log, reporter }: { log: Logger; reporter: Reporter },
): Promise<RunningServer> {
  if (!isLoopback(config.host) && !hasKeys(config)) {
    throw new CurbsideError(
      'invalid-config',
      `HOST=${config.host} can be reached from other machines, so it needs CURBSIDE_API_KEYS or CURBSIDE_PATIENT_API_KEYS.`,
    );
  }
  const curbside = await openCurbside(config, reporter);
  const server = createServer(createApp(curbside, config, log)).listen(config.port, config.host);
  try {
    await once(server, 'listening');
  } catch (cause) {
    await curbside.close();
    const reason =
      (cause as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? 'It is in use; set PORT to another.'
        : (cause as Error).message;
    throw new CurbsideError('invalid-config', `Cannot listen on ${config.host}, port ${config.port}. ${reason}`, {
      cause,
    });
  }
  const warm = curbside.warmUp();
  const indexer = startBackgroundIndexer(curbside, log);
  const host = ['0.0.0.0', '::'].includes(config.host) ? 'localhost' : config.host;

  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async stop() {
      const closed = once(server.close(), 'close');
      await curbside.conversations.idle();
      await Promise.all([indexer.stop(), warm]);
      // A browser keeps spare connections open, and would hold the server up for as long.
      setTimeout(() => server.closeAllConnections(), 500).unref();
      await closed;
      await curbside.close();
    },
  };
}
