import { expect, type Page, type Route } from '@playwright/test';
import { test } from '../support/seeded.ts';
import { axeViolations, sidewaysScroll } from '../support/accessibility.ts';
import { LAPTOP, layoutShift } from '../support/layout.ts';

const box = (page: Page) => page.getByRole('searchbox');
const results = (page: Page) => page.locator('ol#results a');
const status = (page: Page) => page.locator('#search-status');

test('a search link lists rules with their answers, then the calculator', async ({ page }) => {
  await page.goto('search/?q=hit+them+in+the+side');
  await expect(results(page).first()).toHaveAttribute('href', '/rules/t-bone/');
  await expect(results(page).first()).toContainText('half');
  await expect(page.locator('#extras a[href="/tools/ram/"]')).toBeVisible();
  expect(await layoutShift(page)).toBeLessThan(0.02);
  expect(await axeViolations(page)).toEqual([]);
  expect(await sidewaysScroll(page, 320, '200%')).toBe(0);
});

test('the bottom bar leads to a box whose results follow the typing', async ({ page }) => {
  await page.goto('rules/flip/');
  await page.getByRole('link', { name: 'Search', exact: true }).tap();
  await expect(box(page)).toBeFocused();
  await page.keyboard.type('exha');
  await expect(results(page).first()).toHaveAttribute('href', '/rules/exhaustion/');
  await page.keyboard.type('usted truck');
  await expect(results(page).first()).toHaveAttribute('href', '/rules/vehicle-exhaustion/');
  await expect(page).toHaveURL('search/?q=exhausted+truck');
});

test('a phone’s search key puts the keyboard away and keeps the results', async ({ page }) => {
  await page.goto('search/');
  await box(page).fill('nitro');
  await expect(results(page).first()).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(box(page)).not.toBeFocused();
  await expect(results(page).first()).toHaveAttribute('href', '/rules/ichor-boost/');
});

test('a corrected spelling and a dropped word are named', async ({ page }) => {
  await page.goto('search/?q=raming+damge');
  await expect(status(page)).toContainText('“ramming damage” (spelling corrected)');
  await box(page).fill('gnarly rocket spear');
  await expect(status(page)).toContainText('leaving out “gnarly”');
});

test('nonsense finds nothing and offers a way on, and markup stays text', async ({ page }) => {
  await page.goto(`search/?q=${encodeURIComponent('<img src=zzz>orchard')}`);
  await expect(status(page)).toContainText('Nothing found for “<img src=zzz>orchard”');
  await expect(page.locator('#found li, main img')).toHaveCount(0);
  await status(page).getByRole('link').tap();
  await expect(page).toHaveURL('rules/');
});

test('a query that is half unknown offers its other half', async ({ page }) => {
  await page.goto('search/?q=zucchini+hull');
  await page.getByRole('link', { name: 'just “hull”' }).tap();
  await expect(results(page).first()).toBeVisible();
});

for (const address of ['', 'search/', 'no/such/page/']) {
  test(`Back returns to the results on /${address}`, async ({ page }) => {
    await page.goto(address);
    await box(page).fill('out of gas');
    await results(page).first().tap();
    await expect(page).toHaveURL('rules/soul-coins/');
    await page.goBack();
    await expect(box(page)).toHaveValue('out of gas');
    await expect(results(page).first()).toHaveAttribute('href', '/rules/soul-coins/');
  });
}

test('Back returns to the same place in the results', async ({ page }) => {
  await page.goto('search/?q=damage');
  const last = page.locator('#extras a').last();
  await last.scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => scrollY);
  expect(scrolled).toBeGreaterThan(300);
  await last.tap();
  await page.waitForURL((url) => !url.pathname.includes('search'));
  await page.goBack();
  await expect(last).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
});

for (const [kind, query, late] of [
  ['a title', 'prone vehicle', '**/pagefind/**'],
  ['a question', 'how much does it hurt to drive off a cliff', '**/pagefind/pagefind*'],
])
  test(`${kind} is answered before the index arrives, and stays put when it does`, async ({
    page,
  }) => {
    const held: Route[] = [];
    await page.route(late, (route) => void held.push(route));
    await page.goto(`search/?q=${query}`);
    await expect(results(page)).toHaveCount(1);
    const top = async () => (await results(page).first().boundingBox())?.y;
    const [before, link] = [await top(), await results(page).first().elementHandle()];

    await page.route(late, (route) => route.continue());
    await Promise.all(held.map((route) => route.continue()));
    await expect(page.locator('#extras a').first()).toBeVisible();
    expect(
      await results(page)
        .first()
        .evaluate((now, then) => now === then, link),
    ).toBe(true);
    expect(await top()).toBe(before);
  });

test('a match in a ruling shows its sentence, and lands on it', async ({ page }) => {
  await page.goto('search/?q=cone+or+line+who+is+caught');
  await expect(results(page).first().locator('blockquote')).toContainText('Ruling For a cone');
  await results(page).first().tap();
  await expect(page.locator('.ruling', { hasText: 'For a cone or a line' })).toBeInViewport();
});

test('a result reads as the link’s options have it, and opens in that version', async ({
  page,
}) => {
  await page.goto('search/?q=ramming+damage&crashes=book');
  await expect(results(page).first()).toContainText('1d6');
  await results(page).first().tap();
  await expect(page.locator('.answer:visible')).toContainText('1d6');
});

test('a result reads as the reader’s own table plays', async ({ page }) => {
  await page.goto('search/?q=soul+coins');
  await expect(results(page).first()).toContainText('fuel efficiency.');
  await page.evaluate(() => localStorage.setItem('infernal-road-rules:fuel', 'days'));
  await page.reload();
  await expect(results(page).first()).toContainText('3 days');
});

test('a page or a term that is named comes before the rules', async ({ page }) => {
  await page.goto('search/?q=cover');
  await expect(page.locator('#found a').first()).toHaveAttribute('href', '/glossary/#cover');
  await box(page).fill('gm screen');
  await expect(page.locator('#found a')).toHaveAttribute('href', '/screen/');
});

test('with no signal search says so, and works on another try', async ({ page }) => {
  await page.route('**/pagefind/**', (route) => route.abort());
  await page.goto('search/?q=flip');
  await expect(page.locator('#found')).toContainText('More results couldn’t load');
  await expect(results(page)).toHaveCount(1);
  await box(page).fill('can we turn the truck back over');
  await expect(status(page)).toContainText('Search couldn’t load');
  await page.unrouteAll();
  await page.getByRole('link', { name: 'try again' }).tap();
  await expect(results(page).first()).toHaveAttribute('href', /^\/rules\/flip\//);
});

test('home loads none of search until the box is used', async ({ page }) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto('', { waitUntil: 'networkidle' });
  expect(requests.filter((url) => /pagefind|catalog|box/.test(url))).toEqual([]);
  await Promise.all([page.waitForRequest('**/pagefind.js'), box(page).tap()]);
});

test.describe('on a laptop', () => {
  test.use(LAPTOP);

  test('/, arrows and Enter open a rule, and Back shows the results again', async ({ page }) => {
    await page.goto('rules/flip/');
    await page.keyboard.press('/');
    await page.keyboard.type('boost');
    await expect(results(page).first()).toHaveAttribute('href', '/rules/ichor-boost/');
    // The first result comes before the index, and the rest after it.
    await expect(results(page).nth(1)).toBeVisible();
    expect(await axeViolations(page)).toEqual([]);
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowUp'])
      await page.keyboard.press(key);
    await expect(results(page).nth(1)).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL('rules/boost-mishaps/');
    await page.goBack();
    await expect(results(page).first()).toBeVisible();
  });

  test('Ctrl-K, a few letters and Enter open the best result', async ({ page }) => {
    await page.goto('rules/flip/');
    await page.keyboard.press('Control+k');
    await page.keyboard.type('tbone');
    await expect(results(page).first()).toBeVisible();
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL('rules/t-bone/');
  });

  test('Escape or a click elsewhere puts the results away', async ({ page }) => {
    await page.goto('rules/flip/');
    await box(page).fill('ram');
    await expect(results(page).first()).toBeVisible();
    await page.mouse.click(5, 400);
    await expect(results(page).first()).toBeHidden();
    await box(page).click();
    await expect(results(page).first()).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(box(page)).toHaveValue('');
    await expect(results(page)).toHaveCount(0);
  });

  test('a slash typed in a field is only a slash', async ({ page }) => {
    await page.goto('search/');
    await box(page).pressSequentially('1/2');
    await expect(box(page)).toHaveValue('1/2');
  });
});
