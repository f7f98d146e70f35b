import type { Locator, Page } from '@playwright/test';
import { typeToChange, type Action } from './timers.ts';

const QUERIES = ['harpon', 'engine on fire', 'how far can we travel in a day', 'boost', 't-bone'];

async function openSearch(page: Page, site: string): Promise<Locator> {
  await page.goto(`${site}search/`);
  return page.locator('main input[name=q]');
}

export const SEARCH: Action[] = [
  {
    name: 'First search, with its downloads',
    measure: async (page, site) => typeToChange(await openSearch(page, site), ['ram'], '#results'),
  },
  {
    name: 'Warm search',
    targetMs: 20,
    measure: async (page, site) => {
      const field = await openSearch(page, site);
      await page.waitForLoadState('networkidle');
      await typeToChange(field, QUERIES, '#results');
      return typeToChange(field, QUERIES, '#results');
    },
  },
];
