import type { JSX } from 'preact';
import type { Forecast } from '../../lib/tools/shell/tool.ts';
import { Figures } from '../ui/Figures.tsx';
import { OddsChart } from '../ui/OddsChart.tsx';

export function Odds({ forecast }: { forecast: Forecast }): JSX.Element | null {
  const { figures, basis, warnings = [], charts = [] } = forecast;
  if (!figures.length) return null;
  return (
    <>
      <p class="eyebrow">Before the roll</p>
      {warnings.map((warning) => (
        <p key={warning} class="warning">
          {warning}
        </p>
      ))}
      <Figures figures={figures} />
      {basis && <small>{basis}</small>}
      <div class="charts">
        {charts
          .filter(({ spread }) => spread.length > 1)
          .map((chart) => (
            <OddsChart key={chart.label} {...chart} />
          ))}
      </div>
    </>
  );
}
