import { d, notation } from '../dice/pool.ts';
import type { TableRow } from './table.ts';

export const MISHAP_IDS = [
  'engine-flare',
  'locked-steering',
  'furnace-rupture',
  'weapon-malfunction',
  'blinding-smoke',
  'shedding-armor',
  'damaged-axle',
  'flip',
] as const;
export type MishapId = (typeof MISHAP_IDS)[number];

export interface Mishap extends TableRow {
  id: MishapId;
  repair: { dc: number; ability: 'Strength' | 'Dexterity' } | null;
}

/** A check that misses its DC by more than this causes a mishap. */
export const MISHAP_MARGIN = 5;
export const FLARE_DAMAGE = d(3, 6);
export const RUPTURE_FEET = 30;
export const SHED_THRESHOLD = 10;
export const FLIP = { outsideDc: 20, thrownFeet: 20, insideDc: 15, damage: d(3, 6) } as const;

export const MISHAPS: Record<MishapId, Mishap> = {
  'engine-flare': {
    id: 'engine-flare',
    from: 1,
    to: 1,
    name: 'Engine Flare',
    effect: `Anyone who starts a turn aboard takes ${notation(FLARE_DAMAGE)} fire damage.`,
    repair: { dc: 15, ability: 'Dexterity' },
  },
  'locked-steering': {
    id: 'locked-steering',
    from: 2,
    to: 4,
    name: 'Locked Steering',
    effect: 'It can only go straight, and fails every Dexterity check and save.',
    repair: { dc: 15, ability: 'Strength' },
  },
  'furnace-rupture': {
    id: 'furnace-rupture',
    from: 5,
    to: 7,
    name: 'Furnace Rupture',
    effect: `Speed drops by ${RUPTURE_FEET} feet.`,
    repair: { dc: 15, ability: 'Strength' },
  },
  'weapon-malfunction': {
    id: 'weapon-malfunction',
    from: 8,
    to: 10,
    name: 'Weapon Malfunction',
    effect: 'One weapon, picked by the GM, stops working.',
    repair: { dc: 20, ability: 'Strength' },
  },
  'blinding-smoke': {
    id: 'blinding-smoke',
    from: 11,
    to: 13,
    name: 'Blinding Smoke',
    effect: 'Whoever is at the helm is blinded: disadvantage on Driving checks.',
    repair: { dc: 15, ability: 'Dexterity' },
  },
  'shedding-armor': {
    id: 'shedding-armor',
    from: 14,
    to: 16,
    name: 'Shedding Armor',
    effect: `The damage threshold drops by ${SHED_THRESHOLD}.`,
    repair: { dc: 15, ability: 'Strength' },
  },
  'damaged-axle': {
    id: 'damaged-axle',
    from: 17,
    to: 19,
    name: 'Damaged Axle',
    effect: 'Disadvantage on its Dexterity checks, and on the crew’s checks and attacks.',
    repair: { dc: 20, ability: 'Dexterity' },
  },
  flip: {
    id: 'flip',
    from: 20,
    to: 20,
    name: 'Flip',
    effect: 'It overturns and stops dead, prone until it is righted.',
    repair: null,
  },
};

export const MISHAP_TABLE: readonly Mishap[] = Object.values(MISHAPS);
