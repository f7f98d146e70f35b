import type { RuleId } from '../data/chapters.ts';

/** Where a step or a reason comes from. */
export interface Citation {
  rule: RuleId;
  /** It rests on one of the site's rulings, and not on the source texts alone. */
  ruling?: boolean;
}

/** One thing that changes a number or a roll. */
export interface Reason extends Citation {
  cause: string;
  add?: number;
  times?: number;
  edge?: 'advantage' | 'disadvantage';
  fails?: boolean;
}

/** A number with the reasons for it. */
export interface Derived {
  value: number;
  reasons: Reason[];
}

export interface AnyStep extends Citation {
  kind: string;
  reasons?: Reason[];
}

/** Turns a map of step kinds to their facts into the union of those steps. */
export type Steps<Facts> = {
  [Kind in keyof Facts & string]: AnyStep & { kind: Kind } & Facts[Kind];
}[keyof Facts & string];

export const cite = (rule: RuleId): Citation => ({ rule });

export const ruling = (rule: RuleId): Citation => ({ rule, ruling: true });

/** Keeps the reasons whose condition held. */
export const applying = (...reasons: (Reason | false)[]): Reason[] =>
  reasons.filter((reason) => reason !== false);

/** Applies reasons in order, rounding down and stopping at `floor` after each. */
export function derive(start: number, reasons: Reason[], floor = 0): Derived {
  const value = reasons.reduce(
    (sofar, { add = 0, times = 1 }) => Math.max(floor, Math.floor((sofar + add) * times)),
    start,
  );
  return { value, reasons };
}
