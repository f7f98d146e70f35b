import { parseHTML } from 'linkedom';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { addressOf, listFiles } from '../../src/integrations/output.ts';

export const DIST = 'dist';

export interface BuiltPage {
  /** Below the base path: `rules/ramming/`. */
  address: string;
  document: Document;
}

export async function readPages(folder = DIST): Promise<BuiltPage[]> {
  const files = (await listFiles(folder)).filter((file) => file.endsWith('.html'));
  return files.map((file) => ({
    address: addressOf(file),
    document: parseHTML(readFileSync(join(folder, file), 'utf8')).document,
  }));
}

/** The bytes that a host sends for an address below the base path. */
export function gzipBytes(address: string): number {
  const file = address.replace(/(^|\/)$/, '$1index.html');
  return gzipSync(readFileSync(join(DIST, file))).length;
}
