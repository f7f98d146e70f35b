import compression from '@polka/compression';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

export interface Hosting {
  /** A built site. */
  folder: string;
  /** The path that it was built for, with both slashes. */
  base: string;
  /** 0 takes any free port. */
  port: number;
  host: string;
}

/** Serves a built site as a static host would: gzipped, under its base path, with its 404 page. */
export async function serve({ folder, base, port, host }: Hosting): Promise<Server> {
  const gzip = compression({ threshold: 0, mimes: /text|javascript|json|xml/ });
  // `dev` reads the disk on every request, so a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true });

  async function notFound(response: ServerResponse): Promise<void> {
    const page = await readFile(join(folder, '404.html')).catch(() => 'Not found');
    response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' }).end(page);
  }

  const server = createServer((request, response) => {
    const url = request.url ?? '/';
    gzip(request, response, () => {
      if (url.startsWith(base)) {
        request.url = url.slice(base.length - 1);
        files(request, response, () => void notFound(response));
      } else if (['/', base.slice(0, -1)].includes(url.replace(/\?.*/, ''))) {
        response.writeHead(302, { Location: base }).end();
      } else {
        void notFound(response);
      }
    });
  });
  await once(server.listen(port, host), 'listening');
  return server;
}

export const portOf = (server: Server): number => (server.address() as AddressInfo).port;
