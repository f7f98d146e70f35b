import type { Page } from '@playwright/test';
import { tapToPaint, typeToChange, type Action } from './timers.ts';

async function open(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.locator('.calc.ready').waitFor();
}

/** Changes one input of a heavy case. The time includes rendering the new odds, but not paint. */
const odds = (name: string, link: string, input: string, values: string[]): Action => ({
  name: `Odds: ${name}`,
  targetMs: 16,
  measure: async (page, site) => {
    await open(page, `${site}tools/${link}`);
    return typeToChange(page.locator(`input[name="${input}"]`).first(), values, '.calc');
  },
});

const series = (first: number, step: number): string[] =>
  Array.from({ length: 7 }, (_, index) => `${first + index * step}`);

export const CALCULATORS: Action[] = [
  {
    name: 'Tap to paint: roll a ram',
    targetMs: 100,
    measure: async (page, site) => {
      await open(page, `${site}tools/ram/`);
      return [await tapToPaint(page.getByRole('button', { name: 'Roll', exact: true }))];
    },
  },
  odds(
    'a 20d10 ram, 12 crew',
    'ram/?rammer=demon-grinder&rammer.crew=12&angle=head-on&targetSpeed=100',
    'speed',
    series(110, 10),
  ),
  odds('12 foragers', 'forage/?bonuses=0,1,2,3,4,5,6,7,8,9,10,11', 'bonuses', series(1, 1)),
  odds('a 10-round chase', 'chase/?quarry=buggy&pursuer=buggy', 'gap', series(210, 10)),
];
