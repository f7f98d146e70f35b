import { readFileSync } from 'node:fs';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { open } from '../../support/calculators.ts';
import { linkTables } from '../../support/link-tables.ts';

const PAGE = 'docs/links.md';

test('the docs list every parameter, roll and output (`npm run test:unit -- -u` rewrites them)', async () => {
  const tables = await linkTables();
  const page = readFileSync(PAGE, 'utf8').replace(
    /(<!-- generated: (\w+) -->).*?(<!-- end -->)/gs,
    (_, start, name, end) => `${start}\n\n${tables[name]}\n\n${end}`,
  );
  await expect(await format(page, { parser: 'markdown' })).toMatchFileSnapshot(`../../../${PAGE}`);
});

test('the docs’ example leaves the target 22 hit points', () => {
  const [, search] = /^\/tools\/ram\/(\?.*)$/m.exec(readFileSync(PAGE, 'utf8')) ?? [];
  expect(open(`ram${search}`).outputs.targetHpLeft).toBe(22);
});
