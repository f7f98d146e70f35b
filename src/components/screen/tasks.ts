import type { MainAction } from '../../lib/campaign/half-day-plan.ts';
import type { Bound } from '../../lib/tools/shell/saved.ts';

/** The calculators that a card opens. Each has a page of its own too. */
export type CardTool =
  | 'ram'
  | 'run-down'
  | 'obstacle'
  | 'fall'
  | 'damage'
  | 'mishap'
  | 'driving'
  | 'maneuver'
  | 'repair'
  | 'boost';

/** Which calculator to open, and with what already filled in. */
export interface Task {
  tool: CardTool | 'start-chase' | 'round' | 'complication' | 'night' | MainAction;
  bound?: Bound;
  preset?: Record<string, string>;
}
