import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { loadSearch } from '../../src/browser/search/load.ts';
import type { Search } from '../../src/lib/search/search.ts';

/** The search of a built site, as a browser runs it. Pagefind can only read over HTTP. */
export async function openBuiltSearch(site: string): Promise<{ search: Search; close(): void }> {
  const server = createServer(sirv(site)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { search, whole } = await loadSearch(
    `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    import(pathToFileURL(resolve(site, 'pagefind/pagefind.js')).href),
  );
  await whole;
  return { search, close: () => server.close() };
}
