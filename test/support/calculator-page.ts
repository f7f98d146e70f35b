import { expect, type Locator, type Page } from '@playwright/test';

async function mounted(page: Page): Promise<void> {
  await page.locator('.embed > .signal').waitFor({ state: 'detached' });
  await page.locator('.calc.ready').waitFor();
}

/** Touches the page, and waits until its calculator's script has taken over. */
export async function takeOver(page: Page): Promise<void> {
  await page.dispatchEvent('body', 'pointerdown');
  await mounted(page);
}

export async function openCalculator(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await takeOver(page);
}

/** Opens a page with its scripts held back, and returns what lets them through. */
export async function openSlowly(
  page: Page,
  address: string,
  scripts = /\.js$/,
): Promise<() => Promise<void>> {
  const { promise: signal, resolve } = Promise.withResolvers<undefined>();
  await page.route(scripts, (route) => signal.then(() => route.continue()));
  await page.goto(address, { waitUntil: 'commit' });
  await page.locator('footer').waitFor({ state: 'attached' });
  return async () => {
    resolve(undefined);
    await mounted(page);
  };
}

export const input = (page: Page, name: string): Locator =>
  page.locator(`.calc [name="${name}"]:not(output)`);

export const output = (page: Page, name: string): Locator => page.locator(`output[name="${name}"]`);

export const button = (page: Page, name: string): Locator =>
  page.getByRole('button', { name, exact: true });

export async function expectOutputs(page: Page, values: Record<string, number>): Promise<void> {
  for (const [name, value] of Object.entries(values)) {
    await expect
      .poll(async () => Number(await output(page, name).getAttribute('data-value')), name)
      .toBeCloseTo(value, 8);
  }
}
