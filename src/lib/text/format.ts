import { points } from '../rules/machine.ts';

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const whole = (value: number): string => `${value}`.replace('-', '−');

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount} ${amount === 1 ? one : many}`;

export const decimal = (value: number, places = 1): string => `${Number(value.toFixed(places))}`;

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** An id as a label: `all-or-nothing` reads "All or nothing". */
export const titled = (id: string): string => capital(id.replaceAll('-', ' '));

export const speedText = (feet: number): string => `${feet} ft (${count(points(feet), 'point')})`;

/** Only the impossible reads 0%, and only the certain 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return '<0.1%';
  if (chance < 1 && chance > 0.999) return '>99.9%';
  return `${decimal(chance * 100)}%`;
}

const FRACTIONS: [number, string][] = [
  [1 / 8, '⅛'],
  [1 / 4, '¼'],
  [1 / 3, '⅓'],
  [3 / 8, '⅜'],
  [1 / 2, '½'],
  [5 / 8, '⅝'],
  [2 / 3, '⅔'],
  [3 / 4, '¾'],
  [7 / 8, '⅞'],
];

export function mixed(value: number): string {
  const glyph = FRACTIONS.find(([part]) => Math.abs((value % 1) - part) < 1e-9)?.[1];
  return glyph ? `${Math.floor(value) || ''}${glyph}` : decimal(value, 4);
}

export const hexesText = (hexes: number): string =>
  `${mixed(hexes)} ${hexes > 0 && hexes <= 1 ? 'hex' : 'hexes'}`;

/** Joins the parts whose condition held. */
export const joined = (
  separator: string,
  ...parts: (string | false | 0 | null | undefined)[]
): string => parts.filter(Boolean).join(separator);
