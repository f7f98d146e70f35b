// A page's own HTML holds its calculator under every version, so a switched option costs no script.
import { expect, type Page } from '@playwright/test';
import { SWITCHED } from '../../src/content/versions.ts';
import { TOOL_NAMES } from '../../src/lib/data/tools.ts';
import { partsOf } from '../../src/lib/data/versions.ts';
import { CALCULATORS } from '../../src/lib/tools/shell/calculators.ts';
import { input, openSlowly, takeOver } from '../support/calculator-page.ts';
import { layoutShift } from '../support/layout.ts';
import { test } from '../support/seeded.ts';
import { gzipBytes } from '../support/site.ts';

const calculator = (page: Page) => page.locator('.calc');

/** Opens an address in a browser that has nothing, and gives the gzipped bytes that it fetched. */
async function coldBytes(page: Page, address: string): Promise<number> {
  const paths = ['favicon.svg', 'manifest.webmanifest'];
  page.on('request', (request) => paths.push(new URL(request.url()).pathname));
  await page.goto(address);
  return paths.reduce((sum, path) => sum + gzipBytes(path), 0);
}

for (const [address, dice] of [
  ['rules/ramming/?crashes=house&crewDamage=scaled', '10d10'],
  ['rules/ramming/?crashes=book', '10d6'],
  ['rules/ramming/crashes-book/?crashes=house', '10d10'],
  ['rules/ramming/?utm_source=chat&amp;CRASHES=Book).', '10d6'],
  ['tools/ram/?fbclid=a-b_C&crashes=book#tool-ram', '10d6'],
] as const) {
  test(`/${address} opens on ${dice}, within budget`, async ({ page }) => {
    expect(await coldBytes(page, address)).toBeLessThanOrEqual(40_000);
    await expect(calculator(page)).toBeVisible();
    await expect(calculator(page)).toContainText(dice);
    expect(await layoutShift(page)).toBeLessThan(0.02);
  });
}

test('so does a bare address, for a reader who plays by the book', async ({ page }) => {
  await page.addInitScript(`localStorage['infernal-road-rules:crashes'] = 'book'`);
  expect(await coldBytes(page, 'rules/ramming/')).toBeLessThanOrEqual(40_000);
  await expect(calculator(page)).toBeVisible();
  await expect(calculator(page)).toContainText('10d6');
});

for (const query of ['crashes=book&%20speed=50', 'crashes=book&#38;speed=50', 'crashes=bok']) {
  test(`no example shows under ?${query}`, async ({ page }) => {
    await openSlowly(page, `tools/ram/?${query}`);
    await expect(calculator(page)).toBeHidden();
  });
}

for (const name of TOOL_NAMES) {
  const own = SWITCHED.map(partsOf).filter(([option]) =>
    CALCULATORS[name].options?.includes(option),
  );
  const pairs = own.map((parts) => parts.join('='));
  if (pairs.length === 0) continue;

  test(`the ${name} calculator’s script agrees with each example`, async ({ page }) => {
    for (const query of new Set([...pairs, pairs.join('&')])) {
      await page.goto(`tools/${name}/?${query}`);
      await expect(calculator(page)).toBeVisible();
      const example = await calculator(page).textContent();
      await takeOver(page);
      expect(await calculator(page).textContent(), query).toBe(example);
    }
  });
}

test('a switch there and back needs no script, and keeps what is typed after it', async ({
  page,
}) => {
  const arrive = await openSlowly(page, 'tools/ram/', /_astro\/ram\./);
  const tab = await page.context().newPage();
  await tab.goto('credits/');
  for (const [value, dice] of [
    ['book', '10d6'],
    ['house', '10d10'],
    ['book', '10d6'],
  ]) {
    await tab.evaluate(`localStorage['infernal-road-rules:crashes'] = '${value}'`);
    await expect(calculator(page)).toContainText(dice);
  }
  await input(page, 'speed').fill('5');
  await arrive();
  await page.keyboard.type('0');
  await expect(calculator(page)).toContainText('5d6');
});

test('a switch after typing shows no stale figure, and loses nothing', async ({ page }) => {
  const arrive = await openSlowly(page, 'rules/ramming/', /_astro\/ram\./);
  await input(page, 'speed').fill('50');
  await page.getByRole('button', { name: 'Other version: Crashes by the book' }).tap();
  await expect(calculator(page)).toBeHidden();
  await arrive();
  await expect(calculator(page)).toContainText('5d6');
});
