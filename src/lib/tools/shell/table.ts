import type { TableRow } from '../../data/table.ts';
import { chanceOf, type Odds } from '../../dice/odds.ts';
import type { Forecast } from './tool.ts';

export const rowChances = <Result>(
  rows: readonly TableRow[],
  outcomes: Odds<Result>,
  rowOf: (result: Result) => TableRow,
): Forecast['table'] & {} =>
  rows.map((row) => ({ row, chance: chanceOf(outcomes, (result) => rowOf(result).id === row.id) }));
