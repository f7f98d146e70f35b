import { build, type Rolldown } from 'vite';
import type * as Forecast from './forecast.ts';
import type { Action } from './timers.ts';

declare const forecast: typeof Forecast;

const [{ output }] = (await build({
  configFile: false,
  logLevel: 'warn',
  build: { write: false, lib: { entry: 'bench/forecast.ts', name: 'forecast', formats: ['iife'] } },
})) as [Rolldown.RolldownOutput];

/** Recomputes a heavy case as one input changes, which `link` does from each step's number. */
const odds = (name: string, tool: Forecast.HeavyTool, link: (step: number) => string): Action => ({
  name: `Odds: ${name}`,
  targetMs: 16,
  measure: async (page) => {
    await page.addScriptTag({ content: output[0].code });
    const timings: number[] = [];
    for (let step = 0; step <= 7; step++) {
      const given = [tool, link(step)] as const;
      timings.push(await page.evaluate((given) => forecast.timeForecast(...given), given));
      await page.waitForTimeout(100);
    }
    // A page has worked out its first odds while loading.
    return timings.slice(1);
  },
});

export const ODDS: Action[] = [
  odds(
    'a 20d10 ram, 12 crew',
    'ram',
    (step) =>
      `rammer=demon-grinder&rammer.crew=12&angle=head-on&targetSpeed=100&speed=${100 + 10 * step}`,
  ),
  odds('12 foragers', 'forage', (step) => `bonuses=${step},1,2,3,4,5,6,7,8,9,10,11`),
  odds('a 10-round chase', 'chase', (step) => `quarry=buggy&pursuer=bike&gap=${200 + 10 * step}`),
];
