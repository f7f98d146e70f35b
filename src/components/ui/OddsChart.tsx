import type { JSX } from 'preact';
import type { Odds } from '../../lib/dice/odds.ts';
import type { Chart } from '../../lib/tools/shell/tool.ts';

const HEIGHT = 40;

function quantile(spread: Odds<number>, share: number): number | undefined {
  let passed = 0;
  return spread.find(({ chance }) => (passed += chance) >= share)?.value;
}

/** Bars drawn in the values' own units. "Usually" is at least eight times in ten. */
export function OddsChart({ label, spread }: Chart): JSX.Element {
  const values = spread.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const step = Math.min(...values.slice(1).map((value, index) => value - (values[index] ?? 0)));
  const peak = Math.max(...spread.map(({ chance }) => chance));
  const bars = spread.map(({ value, chance }) => {
    const height = Math.round((chance / peak) * HEIGHT);
    return height ? `M${value} 0v-${height}` : '';
  });
  const usual = new Set([quantile(spread, 0.1), quantile(spread, 0.9)]);
  return (
    <figure>
      <svg
        viewBox={`${low - step / 2} -${HEIGHT} ${high - low + step} ${HEIGHT}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path d={bars.join('')} stroke-width={step * 0.75} />
      </svg>
      <figcaption>{`${label}: usually ${[...usual].join('–')}, in a range of ${low}–${high}`}</figcaption>
    </figure>
  );
}
