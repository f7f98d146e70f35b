/** A row of a d20 table, covering the results `from` to `to`. */
export interface TableRow {
  id: string;
  from: number;
  to: number;
  name: string;
  effect: string;
}

export function rowFor<Row extends TableRow>(table: readonly Row[], die: number): Row {
  const row = table.find(({ from, to }) => die >= from && die <= to);
  if (!row) throw new RangeError(`The table has no row for ${die}.`);
  return row;
}

export const rowRange = ({ from, to }: TableRow): string =>
  from === to ? `${from}` : `${from}–${to}`;
