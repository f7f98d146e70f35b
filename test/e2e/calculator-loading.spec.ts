import { expect, type Route } from '@playwright/test';
import { test } from '../support/seeded.ts';
import { layoutShift } from '../support/layout.ts';
import {
  button,
  expectOutputs,
  input,
  openCalculator,
  openSlowly,
  output,
} from '../support/calculator-page.ts';

test('nothing typed before the script arrives is lost', async ({ page }) => {
  const arrive = await openSlowly(page, 'tools/ram/');
  await input(page, 'target').selectOption('battlewagon');
  await page.getByLabel('Head-on').check();
  await page.getByLabel('The target tries to swerve').uncheck();
  await input(page, 'speed').fill('4');
  await arrive();
  await page.keyboard.type('0');
  await expectOutputs(page, { damageDice: 11, hitChance: 1 });
});

test('a rule’s calculator is fetched on the first touch, and keeps the taps that it missed', async ({
  page,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const arrive = await openSlowly(page, 'rules/falling/');
  expect(fetched.join()).not.toContain('_astro/fall.');
  await button(page, 'Raise Height').tap();
  await button(page, 'Raise Height').tap();
  await button(page, 'Roll').tap();
  await arrive();
  await expect(page).toHaveURL(/\?height=50&roll\.damage=\d/);
});

test('a link with inputs, or a step from another page, needs no touch', async ({
  page,
  baseURL,
}) => {
  for (const [address, referer] of [
    ['rules/t-bone/crashes-book/?speed=50&crashes=book', undefined],
    ['tools/fall/', baseURL],
  ] as const) {
    await page.goto(address, referer ? { referer } : {});
    await expect(page.locator('.embed > .signal')).toHaveCount(0);
    await expect(page).toHaveURL(address);
  }
});

test('an early die is kept too, and so is the hidden DC', async ({ page }) => {
  const arrive = await openSlowly(page, 'rules/navigating/');
  await input(page, 'navigationDc').fill('17');
  await input(page, 'roll.encounter').fill('5');
  await input(page, 'roll.navigation').fill('16');
  await arrive();
  await expect(output(page, 'lost')).toHaveText('Yes');
  await expect(page).toHaveURL(/\?navigate=1&roll\.encounter=5&roll\.navigation=16$/);
});

for (const address of ['tools/ram/', 'rules/t-bone/']) {
  for (const width of [360, 1280]) {
    test(`a link’s values shift nothing on /${address} at ${width} px`, async ({ page }) => {
      await page.setViewportSize({ width, height: 1400 });
      const arrive = await openSlowly(
        page,
        `${address}?rammer=scavenger&angle=head-on&roll.damage=96`,
      );
      await expect(page.locator('h1')).toBeVisible();
      const painted = () =>
        page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
      await painted();
      await arrive();
      await expectOutputs(page, { rammerHpLeft: 54 });
      await painted();
      const shift = await page.evaluate(() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: 'layout-shift', buffered: true });
        return observer.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0);
      });
      expect(shift).toBeLessThan(0.02);
    });
  }
}

test('a chapter fetches a calculator only when it is opened, and links to it', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) =>
    fetched.push(
      ...(request.url().match(/(?<=_astro\/)(ram|run-down|obstacle|fall)(?=\.)/g) ?? []),
    ),
  );
  await page.goto('ramming/');
  expect(fetched).toEqual([]);
  await page.getByText('Fall calculator').click();
  await input(page, 'roll.damage').fill('12');
  expect(fetched).toEqual(['fall']);
  await expect(page).toHaveURL(/\?tool=fall&roll\.damage=12#tool-fall$/);

  const link = page.url();
  await page.goto('about:blank');
  await openCalculator(page, link);
  await expectOutputs(page, { hpLeft: 28 });
});

test('a link to a chapter’s calculator opens it without moving the page', async ({ page }) => {
  await openCalculator(page, 'ramming/?tool=ram&speed=40#tool-ram');
  await expect(input(page, 'speed')).toBeInViewport();
  expect(await layoutShift(page)).toBeLessThan(0.02);
});

test('on a stalled connection a tap shows that it is loading, and then that it failed', async ({
  page,
}) => {
  const stalled: Route[] = [];
  await page.route(/_astro\/fall\./, (route) => void stalled.push(route));
  for (const [address, target] of [
    ['ramming/', page.getByText('Fall calculator')],
    ['tools/fall/', page.getByRole('button', { name: 'Roll', exact: true })],
  ] as const) {
    await page.goto(address, { waitUntil: address === 'ramming/' ? 'load' : 'commit' });
    await target.tap();
    await expect(page.locator('.signal')).toContainText('Loading');
    await expect.poll(() => stalled.length).toBe(1);
    await stalled.pop()?.abort();
    await expect(page.locator('.signal')).toContainText('didn’t load');
  }
});
