import { expect, test } from '@playwright/test';

test('pages are served gzipped', async ({ page }) => {
  const response = await page.goto('/');
  expect(response?.headers()['content-encoding']).toBe('gzip');
  await expect(page).toHaveTitle(/Infernal Road Rules/);
});

test('an unknown address answers 404', async ({ request }) => {
  expect((await request.get('/rules/flying/')).status()).toBe(404);
});
