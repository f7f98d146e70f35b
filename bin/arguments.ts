import { parseArgs } from 'node:util';

const DEFAULT_PORT = '4321';

export const HELP = `Serves Infernal Road Rules from this computer.

Usage: infernal-road-rules [--port N] [--host [ADDRESS]]

  --port N          The port to listen on (default ${DEFAULT_PORT}; 0 takes any free one).
  --host [ADDRESS]  Serve the table's Wi-Fi too, and print a QR code for the players' phones.
                    Give one of this computer's addresses to serve only that network.
  --help            Show this text.`;

export interface Arguments {
  help: boolean;
  port: number;
  /** The address to share the site on, if it is to be shared. */
  host: string | undefined;
}

export const EVERY_NETWORK = '0.0.0.0';

/** Throws an error that names the argument at fault. */
export function readArguments(words: string[]): Arguments {
  // `parseArgs` has no optional values, so a bare --host gets its own here.
  const args = words.map((word, index) =>
    word === '--host' && (words[index + 1] ?? '-').startsWith('-')
      ? `--host=${EVERY_NETWORK}`
      : word,
  );
  const { help, port, host } = parseArgs({
    args,
    options: {
      help: { type: 'boolean', short: 'h', default: false },
      port: { type: 'string', short: 'p', default: DEFAULT_PORT },
      host: { type: 'string' },
    },
  }).values;
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`--port takes a whole number from 0 to 65535, not "${port}".`);
  }
  if (host === '') throw new Error('--host= needs an address after it.');
  return { help, port: Number(port), host };
}
