import type { StatBlock } from '../../../lib/data/machines.ts';

export const kindOf = ({ size, class: kind }: StatBlock): string =>
  `${size.charAt(0).toUpperCase()}${size.slice(1)} ${kind}`;

const armorOf = ({ armor, threshold }: StatBlock): string =>
  ({
    none: 'None',
    divides: `Divides by ${threshold}`,
    'all-or-nothing': `All or nothing at ${threshold}`,
  })[armor];

/** The figures of a stat block, by heading. */
export const STATS: Record<string, (block: StatBlock) => string | number> = {
  AC: ({ ac }) => ac,
  'Hit points': ({ maxHp }) => maxHp,
  'Mishap at': ({ mishapThreshold }) => mishapThreshold ?? 'Never',
  Speed: ({ speedFeet }) => `${speedFeet} feet`,
  Handling: ({ handling }) => `${handling < 0 ? '−' : '+'}${Math.abs(handling)}`,
  Fuel: ({ fuelEfficiency }) => (fuelEfficiency ? `${fuelEfficiency} hexes` : 'Not set'),
  Crew: ({ crew }) => crew,
  Cargo: ({ cargoPounds }) => `${cargoPounds.toLocaleString('en-US')} lb`,
  Armor: armorOf,
};
