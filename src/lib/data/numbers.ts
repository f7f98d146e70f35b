import { d } from '../dice/pool.ts';

export const FEET_PER_POINT = 10;

/** Damage that grows with a distance: one die for each `perFeet`, up to `maxDice`. */
export interface DiceByFeet {
  sides: number;
  perFeet: number;
  maxDice: number;
}

export const RAM_DAMAGE: DiceByFeet = { sides: 10, perFeet: 10, maxDice: 20 };
export const SUDDEN_STOP_DAMAGE: DiceByFeet = { sides: 6, perFeet: 5, maxDice: 20 };
export const FALL_DAMAGE: DiceByFeet = { sides: 6, perFeet: 10, maxDice: 20 };
export const CREW_SAVE_DC = 15;
export const RUN_DOWN_BASE_DC = 10;
export const PUSH = { die: d(1, 6), leftUpTo: 3, swerveDegrees: 45 } as const;

export const BOARDING_DC = 15;
export const SPEAR_DAMAGE = d(3, 10);
export const ANCHOR = { small: 1, large: 2, breakDc: 20 } as const;

export const REPAIR = { dc: 15, hpDice: d(2, 4), hpBonus: 2 } as const;
export const BOOST_DIE = d(1, 10);

export const CHASE = {
  feetPerPerception: 10,
  freeDashes: 3,
  dashDc: 10,
  hideBeyondFeet: 500,
  edgeFeet: 10,
} as const;

export const HEXES_PER_HALF_DAY = { foot: 0.5, machine: 1 } as const;
export const ENCOUNTER = { upTo: 1, sides: 6 } as const;
export const FORAGE_DC = 15;
