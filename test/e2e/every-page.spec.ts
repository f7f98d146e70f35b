// One cold visit to each built page serves every check, which keeps the suite short.
import { expect, type Page } from '@playwright/test';
import type { ToolName } from '../../src/lib/data/tools.ts';
import { axeViolations, sidewaysScroll } from '../support/accessibility.ts';
import { drawn, layoutShift } from '../support/layout.ts';
import { test } from '../support/shared-tab.ts';
import { gzipBytes, readPages, type BuiltPage } from '../support/site.ts';

const HTML_BUDGET = 14_000;

/**
 * A cold visit with no inputs leaves a calculator's script for the first touch. With it most pages
 * are over their 40 kB, so these ceilings, in kB, keep them from growing.
 */
const WITH_SCRIPT: Record<ToolName, [ownPage: number, rulePage: number]> = {
  forage: [38.5, 40.5],
  exhaustion: [41, 43],
  mishap: [41, 44],
  maneuver: [42, 44],
  damage: [43, 45],
  fall: [43, 45],
  driving: [43, 45.5],
  repair: [43, 45.5],
  'run-down': [44, 46],
  boost: [44.5, 48],
  obstacle: [44.5, 47],
  ram: [47.5, 50],
  travel: [48, 51.5],
  chase: [49.5, 52],
  attack: [48.5, 52],
  complication: [48.5, 53],
};

const isRuleOrTool = (address: string): boolean => /^(rules|tools)\/./.test(address);

function totalBudget({ address, document }: BuiltPage): number | undefined {
  if (address === 'screen/') return 80_000;
  if (address === 'seat/') return 40_000;
  if (isRuleOrTool(address)) return document.querySelector('.calc') ? 40_000 : 12_000;
  return undefined;
}

const linked = (document: Document, selector: string): string[] =>
  [...document.querySelectorAll(selector)].map(
    (element) => element.getAttribute('href') ?? element.getAttribute('src') ?? '',
  );

/** Opens a page and reads to its end. Policy violations are among the console's errors. */
async function visit(page: Page, address: string): Promise<{ requests: URL[]; errors: string[] }> {
  const requests: URL[] = [];
  const errors: string[] = [];
  page.on('request', (request) => requests.push(new URL(request.url())));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(address);
  await page.locator('footer').last().scrollIntoViewIfNeeded();
  await expect(page.locator('.calc:visible:not(.ready)')).toHaveCount(0);
  await drawn(page);
  await page.evaluate(() => scrollTo(0, 0));
  return { requests, errors };
}

for (const built of await readPages()) {
  const { address, document } = built;

  test(`/${address} is self-contained, accessible and within budget`, async ({ page, baseURL }) => {
    const { requests, errors } = await visit(page, `/${address}`);
    expect.soft(await layoutShift(page), 'layout shift').toBeLessThan(0.02);
    expect.soft(await axeViolations(page), 'axe').toEqual([]);

    const policy = document.querySelector('meta[http-equiv]')?.getAttribute('content');
    expect.soft(policy).toMatch(/^default-src 'self';/);
    expect.soft(policy).not.toMatch(/'unsafe-|\*|https?:/);
    expect.soft(errors, 'errors').toEqual([]);
    expect.soft([...new Set(requests.map(({ origin }) => `${origin}/`))]).toEqual([baseURL]);

    const budget = totalBudget(built);
    if (budget) {
      const paths = requests.map(({ pathname }) => pathname);
      const declared = linked(document, 'script[src],link[rel=modulepreload]');
      const late = paths.filter((path) => path.endsWith('.js') && !declared.includes(path));
      expect.soft(late, 'scripts that cost an extra round trip').toEqual([]);

      // A browser with a window also fetches these.
      const all = new Set([...paths, ...linked(document, 'link[rel=icon],link[rel=manifest]')]);
      const bytes = [...all].reduce((sum, path) => sum + gzipBytes(path), 0);
      expect.soft(bytes, 'gzip bytes in all').toBeLessThanOrEqual(budget);

      const embed = document.querySelector('.embed');
      if (embed) {
        const [ownPage, rulePage] = WITH_SCRIPT[embed.id.replace('tool-', '') as ToolName];
        const live = bytes + gzipBytes(embed.getAttribute('data-script') ?? '');
        const ceiling = 1000 * (address.startsWith('tools/') ? ownPage : rulePage);
        expect.soft(live, 'gzip bytes with the calculator’s script').toBeLessThanOrEqual(ceiling);
      }
    }
    if (isRuleOrTool(address)) {
      expect.soft(gzipBytes(address), 'gzip bytes of HTML').toBeLessThanOrEqual(HTML_BUDGET);
    }

    expect.soft(await sidewaysScroll(page, 320), 'scroll at 320 px').toBe(0);
    expect.soft(await sidewaysScroll(page, 320, '200%'), 'scroll at 320 px, 200% text').toBe(0);
    expect.soft(await sidewaysScroll(page, 1280, '200%'), 'scroll at 1280 px, 200% text').toBe(0);
    // At that width the screen fetches more panels, which would be counted against the next page.
    if (address === 'screen/') await page.goto('credits/');
  });
}
