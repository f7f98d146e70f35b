import type { JSX } from 'preact';
import type { Odds } from '../../lib/dice/odds.ts';
import type { Chart } from '../../lib/tools/shell/tool.ts';

const [WIDTH, HEIGHT] = [400, 40];

function quantile(spread: Odds<number>, share: number): number | undefined {
  let passed = 0;
  return spread.find(({ chance }) => (passed += chance) >= share)?.value;
}

export function OddsChart({ label, spread }: Chart): JSX.Element {
  const values = spread.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const closest = Math.min(...values.slice(1).map((value, index) => value - (values[index] ?? 0)));
  const peak = Math.max(...spread.map(({ chance }) => chance));
  const scale = WIDTH / (high - low + closest);
  const bars = spread.map(({ value, chance }) => {
    const height = Math.round((chance / peak) * HEIGHT);
    return height ? `M${Math.round((value - low + closest / 2) * scale)} ${HEIGHT}v-${height}` : '';
  });
  return (
    <figure>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        <path d={bars.join('')} stroke-width={Math.ceil(closest * scale * 0.75)} />
      </svg>
      <figcaption>
        {label}: {low} to {high}, and 8 times in 10 from {quantile(spread, 0.1)} to{' '}
        {quantile(spread, 0.9)}
      </figcaption>
    </figure>
  );
}
