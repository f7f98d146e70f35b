import { portOf, serve } from '../bin/server.ts';

export interface Host {
  /** With its base path. */
  url: string;
  /** Takes the site off the network, as a lost signal does. */
  stop: () => void;
}

/** Serves a built site on a free loopback port, for a test or the benchmark. */
export async function host(folder: string, base = '/'): Promise<Host> {
  const server = await serve({ folder, base, port: 0, host: '127.0.0.1' });
  return {
    url: `http://127.0.0.1:${portOf(server)}${base}`,
    stop: () => server.close().closeAllConnections(),
  };
}
