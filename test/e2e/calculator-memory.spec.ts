import { expect } from '@playwright/test';
import { test } from '../support/seeded.ts';
import { storageKey } from '../../src/browser/preferences.ts';
import { button, expectOutputs, input, openCalculator } from '../support/calculator-page.ts';
import { gmAt } from './screen/gm.ts';

test('a chapter remembers each calculator, and carries one to its own page', async ({ page }) => {
  await openCalculator(page, 'ramming/?TOOL=Fall&height=50');
  await expect(page.locator('#fall-height')).toBeInViewport();
  await page.locator('[id="fall-roll.damage"]').fill('12');
  await page.getByText('Obstacle calculator').tap();
  await page.locator('#obstacle-speed').fill('40');
  await expect(page).toHaveURL(/\?tool=obstacle&speed=40/);
  await page.reload();
  await expect(page.locator('#obstacle-speed')).toHaveValue('40');
  await expect(page.locator('[id="fall-roll.damage"]')).toHaveValue('12');
  await page.locator('#tool-fall').getByText('Open it on its own page').tap();
  await expect(page).toHaveURL(/tools\/fall\/\?height=50&.*roll\.damage=12/);
});

test('Back returns to a chapter’s calculator button, which works every time', async ({ page }) => {
  await page.goto('ramming/');
  const jump = page.getByRole('link', { name: 'Ram calculator ↑' }).last();
  for (const speed of ['40', '50']) {
    // Waiting out the double-tap guard may scroll the page.
    await jump.tap({ trial: true });
    const top = () => jump.evaluate((link) => Math.round(link.getBoundingClientRect().top / 4));
    const before = await top();
    await jump.tap();
    await expect(input(page, 'speed')).toBeInViewport();
    await input(page, 'speed').fill(speed);
    await page.goBack();
    await expect.poll(top).toBe(before);
    await expect(page).toHaveURL(RegExp(`speed=${speed}|ramming/$`));
  }
  await page.reload();
  await expect(input(page, 'speed')).toHaveValue('50');
});

test('a rule’s preset doesn’t come back over the reader’s choice', async ({ page, context }) => {
  await openCalculator(page, 'rules/remove-exhaustion/');
  await page.getByLabel('Restore HP').check();
  await input(page, 'machine').selectOption('trike');
  await expect(page).toHaveURL(/machine=trike/);
  const friend = await context.newPage();
  await openCalculator(friend, page.url());
  await button(friend, 'Edit machine').tap();
  await expect(input(friend, 'exhaustion')).toHaveValue('0');
});

test('another machine keeps the driver, and drops a speed that it can’t reach', async ({
  page,
}) => {
  await openCalculator(page, 'tools/ram/?rammer=bike&rammer.driverBonus=5&rammer.hp=3&speed=120');
  await input(page, 'rammer').selectOption('buggy');
  await expect(input(page, 'speed')).toHaveValue('100');
  await expect(page).toHaveURL(/\?rammer=buggy&rammer\.driverBonus=5&c/);
});

test('an option switched in another tab reaches a calculator, but not a link', async ({
  page,
  context,
}) => {
  const link = 'tools/ram/?speed=70&dodge=0&roll.damage=41';
  await openCalculator(page, link);
  await input(page, 'roll.damage').fill('40');
  await expect(page).toHaveURL(/crewDamage=scaled/);
  const other = await context.newPage();
  await openCalculator(other, page.url());
  await page.goto('credits/');
  await page.evaluate((key) => localStorage.setItem(key, 'rolled'), storageKey('crewDamage'));
  await page.goBack();
  await expectOutputs(page, { rammerCrewDamage: 40 });
  await expect(page).toHaveURL(/crewDamage=rolled/);
  await expectOutputs(other, { rammerCrewDamage: 20 });
  await other.evaluate((key) => localStorage.removeItem(key), storageKey('crewDamage'));
  await expectOutputs(page, { rammerCrewDamage: 20 });
});

test('a long run of taps stays within Safari’s limit on rewriting the address', async ({
  page,
}) => {
  await page.clock.install();
  await openCalculator(page, 'tools/fall/');
  await page.evaluate(`{
    const write = history.replaceState.bind(history);
    window.writes = 0;
    history.replaceState = (...given) => (writes++, write(...given));
  }`);
  await button(page, 'Raise Height').focus();
  for (let tap = 0; tap < 120; tap++) await page.keyboard.press('Enter');
  await page.clock.runFor(1000);
  await expect(page).toHaveURL(/height=1230/);
  // 20 at once, and then two a second.
  const allowed = 22 + (await page.evaluate(() => performance.now())) / 500;
  expect(await page.evaluate('writes')).toBeLessThan(allowed);
});

test('Back from a rule returns to the roll, with its working still open', async ({ page }) => {
  await openCalculator(page, 'tools/fall/');
  await input(page, 'roll.damage').fill('12');
  await button(page, 'Working').tap();
  await page.locator('.working a').first().tap();
  await page.getByRole('link', { name: 'Open the rule' }).press('Enter');
  await expect(page).toHaveURL('rules/falling/');
  await page.goBack();
  await expect(page.locator('.working li').first()).toHaveText(/12 bludgeoning/);
  await expect(page.locator('.working')).toBeVisible();
});

test('a boost leads to the next, its mishap to a repair, and that to another try', async ({
  page,
}) => {
  const take = (step: string) => page.locator('.bar').getByText(step).press('Enter');
  await openCalculator(page, 'tools/boost/?boost=2&roll.boost=7');
  await take('Next boost');
  await expect(input(page, 'boost')).toHaveValue('3');
  await expect(input(page, 'roll.boost')).toHaveValue('');
  await input(page, 'roll.boost').fill('1');
  await input(page, 'roll.boostMishap').fill('17');
  await take('Repair Buggy');
  await input(page, 'roll.check1').fill('2');
  await expect(page.getByRole('status').first()).toContainText('Damaged Axle isn’t fixed');
  await take('Try again');
  await expect(input(page, 'roll.check1')).toHaveValue('');
  await expect(input(page, 'mishap')).toHaveValue('damaged-axle');
});

test('a chase goes from round to round, by way of its complications', async ({ page }) => {
  await openCalculator(page, 'tools/chase/?roll.quarry.buggy=1&roll.pursuer.bike=20');
  await button(page, 'Next round').tap();
  await expect(input(page, 'gap')).toHaveValue('80');
  await expect(input(page, 'roll.quarry.buggy')).toHaveValue('');
  await button(page, 'Undo').tap();
  await page.locator('.bar').getByRole('link', { name: 'Complications' }).tap();
  await page.locator('.calc.ready').waitFor();
  await input(page, 'roll.complication').fill('20');
  await button(page, 'Next victim').tap();
  await input(page, 'roll.complication').fill('8');
  await input(page, 'roll.rough-ground').fill('7');
  await page.getByRole('link', { name: 'Next round' }).tap();
  await expect(page).toHaveURL(/tools\/chase\/.*quarry\.terrain=60/);
  await expect(page.getByRole('status').first()).toContainText('Round 2');
  await expect(input(page, 'gap')).toHaveValue('80');
});

test('a ★ machine is still picked after a reload, and is never swapped once it has gone', async ({
  page,
}) => {
  await gmAt(page).loadExample();
  await openCalculator(page, 'tools/damage/?damage=19');
  await input(page, 'machine').selectOption('saved:m4');
  await expect(page).toHaveURL(/Toll/);
  await page.reload();
  await expect(input(page, 'machine')).toHaveValue('saved:m4');
  await page.evaluate((key) => localStorage.removeItem(key), storageKey('campaign'));
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('no longer on the GM screen');
  await expect(page.locator('output')).toHaveCount(0);
});
