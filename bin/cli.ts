#!/usr/bin/env node
import { readFile } from 'node:fs/promises';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { renderANSI } from 'uqr';
import { EVERY_NETWORK, HELP, readArguments, type Arguments } from './arguments.ts';
import { portOf, serve } from './server.ts';

const site = new URL('dist/', import.meta.resolve('infernal-road-rules/package.json'));

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

async function basePath(): Promise<string> {
  const manifest = await readFile(new URL('manifest.webmanifest', site), 'utf8').catch(() =>
    fail('The site is not built. Run `npm run build` first.'),
  );
  return (JSON.parse(manifest) as { scope: string }).scope;
}

function whyNotListening(error: NodeJS.ErrnoException, { port, host }: Arguments): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop what is using it, or pick another with --port.`;
    case 'EACCES':
      return `You may not listen on port ${port}. Pick one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
      return `${host} is not one of this computer's addresses. Try --host alone.`;
    default:
      return `Could not start the server: ${error.message}`;
  }
}

function sharedAddresses(host: string): string[] {
  if (host !== EVERY_NETWORK) return [isIPv6(host) ? `[${host}]` : host];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

async function start(options: Arguments): Promise<void> {
  const { port, host } = options;
  const base = await basePath();
  const server = await serve({
    folder: fileURLToPath(site),
    base,
    port,
    host: host ?? '127.0.0.1',
  }).catch((error: NodeJS.ErrnoException) => fail(whyNotListening(error, options)));
  const link = (name: string) => `http://${name}:${portOf(server)}${base}`;

  const here = !host || host === EVERY_NETWORK ? 'localhost' : sharedAddresses(host).join();
  console.log(`Infernal Road Rules is at ${link(here)} (Ctrl-C stops it)`);
  if (!host) return;
  const links = sharedAddresses(host).map(link);
  if (links.length === 0) console.log('This computer is on no network, so phones cannot reach it.');
  for (const url of links) {
    console.log(`\nPlayers on the same network can scan this, or open ${url}\n`);
    console.log(renderANSI(url, { border: 2 }));
  }
}

try {
  const options = readArguments(process.argv.slice(2));
  if (options.help) console.log(HELP);
  else await start(options);
} catch (error) {
  fail(`${(error as Error).message}\nRun infernal-road-rules --help for the options.`);
}
