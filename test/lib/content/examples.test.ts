// Worked examples are plain text, so each is played through the calculator that it describes.
import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadTool } from '../../../src/components/calculators/load-tool.ts';
import { DEFAULT_OPTIONS } from '../../../src/lib/data/options.ts';
import type { ToolName } from '../../../src/lib/data/tools.ts';
import { lineText } from '../../../src/lib/text/working.ts';
import { openLink, readInputs, resolve } from '../../../src/lib/tools/shell/session.ts';
import { CRASHES } from './examples/crashes.ts';
import { JOURNEYS } from './examples/journeys.ts';
import { MACHINES } from './examples/machines.ts';

const EXAMPLES = { ...MACHINES, ...CRASHES, ...JOURNEYS };

const printed = new Map(
  globSync('src/content/rules/*/*.mdx').flatMap((path) => {
    const text = /<Example>(.*)<\/Example>/s.exec(readFileSync(path, 'utf8'))?.[1];
    return text ? [[basename(path, '.mdx'), text.replace(/\*\*|\[|\]\(.*?\)/g, '')] as const] : [];
  }),
);

async function follow(link: string) {
  const [name, search = ''] = link.split('?');
  const tool = await loadTool(name as ToolName);
  const session = openLink(search);
  const reading = readInputs(tool, session, DEFAULT_OPTIONS);
  expect(reading.problems).toEqual([]);
  const { verdict, lines, prompts, unused } = resolve(tool, reading, session.rolls);
  expect(unused).toEqual([]);
  const figures = [...tool.forecast(reading.input).figures, ...(verdict?.figures ?? [])];
  return {
    outputs: Object.fromEntries(figures.map(({ name, value }) => [name, Number(value.toFixed(4))])),
    shown: [
      verdict?.headline,
      ...lines.map(lineText),
      ...prompts.map(({ roll }) => roll.label),
    ].join('\n'),
  };
}

test('every worked example is checked', () => {
  expect(Object.keys(EXAMPLES).sort()).toEqual([...printed.keys()].sort());
});

describe.each(Object.entries(EXAMPLES))('the example in %s', (id, claims) => {
  test.each(claims)('“%s”', async (words, link, expected) => {
    expect(printed.get(id)).toContain(words);
    const { outputs, shown } = await follow(link);
    if (expected instanceof RegExp) expect(shown).toMatch(expected);
    else expect(outputs).toMatchObject(expected);
  });
});
