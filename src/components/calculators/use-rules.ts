import { useLayoutEffect, useState } from 'preact/hooks';
import { savedTables } from '../../browser/own-tables.ts';
import { optionsInForce } from '../../browser/versions/in-force.ts';
import type { Options, TableRules } from '../../lib/data/options.ts';

/** The rules that the page shows, followed as they change. `served` stands in for them in its HTML. */
export function useRules(served: Options | undefined): TableRules {
  const [, redraw] = useState({});
  useLayoutEffect(() => addEventListener('versions:settled', redraw), []);
  return served ?? { ...optionsInForce(), tables: savedTables() };
}
