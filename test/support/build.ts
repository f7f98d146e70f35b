import { execSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['src', 'public', 'astro.config.mjs', 'package.json', 'tsconfig.json'];

interface Variant {
  siteUrl?: string;
  /** Changes to the source, by file. */
  edits?: Record<string, (text: string) => string>;
}

/** Builds a copy of the project in a folder inside it, and returns the copy's `dist`. */
export function buildCopy(folder: string, { siteUrl = '', edits = {} }: Variant): string {
  for (const source of SOURCES) cpSync(source, join(folder, source), { recursive: true });
  for (const [file, edit] of Object.entries(edits)) {
    writeFileSync(join(folder, file), edit(readFileSync(file, 'utf8')));
  }
  execSync('astro build', { cwd: folder, env: { ...process.env, SITE_URL: siteUrl } });
  return join(folder, 'dist');
}
