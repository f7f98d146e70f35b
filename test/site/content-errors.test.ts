import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { buildCopy } from '../support/build.ts';

const FALLING = 'src/content/rules/ramming/falling.mdx';
let folder: string;

beforeEach(() => {
  mkdirSync('build', { recursive: true });
  folder = mkdtempSync('build/content-');
});
afterEach(() => rmSync(folder, { recursive: true }));

const buildWith = (file: string, from: string | RegExp, to: string) => () =>
  buildCopy(folder, { edits: { [file]: (text) => text.replace(from, to) } });

test('a link to an unknown rule fails the build and names the file', () => {
  expect(buildWith(FALLING, '(rule:flip)', '(rule:flop)')).toThrow(
    `${FALLING}: unknown rule "flop"`,
  );
});

test('missing front matter fails the build and names the file', () => {
  expect(buildWith(FALLING, /^answer:.*\n/m, '')).toThrow(/answer.*ramming\/falling\.mdx/s);
});

test('a second file with the same id fails the build and names both', () => {
  const twin = 'src/content/rules/travel/falling.mdx';
  cpSync(FALLING, join(folder, twin));
  expect(() => buildCopy(folder, {})).toThrow(`${twin}: the id "falling" belongs to ${FALLING}`);
});
