import type { JSX } from 'preact';
import type { Forecast } from '../../lib/tools/shell/tool.ts';
import { Figures } from '../ui/Figures.tsx';
import { OddsChart } from '../ui/OddsChart.tsx';
import { OddsTable } from '../ui/OddsTable.tsx';

export function Odds({
  forecast,
  lit,
}: {
  forecast: Forecast;
  lit?: string | undefined;
}): JSX.Element | null {
  const { figures, basis, table, warnings = [], charts = [] } = forecast;
  if (!figures.length && !table) return null;
  return (
    <>
      <p class="eyebrow">Before the roll</p>
      {warnings.map((warning) => (
        <p key={warning} class="warning">
          {warning}
        </p>
      ))}
      {figures.length > 0 && <Figures figures={figures} />}
      {basis && <small>{basis}</small>}
      <div class="charts">
        {charts
          .filter(({ spread }) => spread.length > 1)
          .map((chart) => (
            <OddsChart key={chart.label} {...chart} />
          ))}
      </div>
      {table && <OddsTable table={table} lit={lit} />}
    </>
  );
}
