import type { Size } from './sizes.ts';

export const MACHINE_CLASSES = ['bike', 'trike', 'copter', 'buggy', 'battlewagon'] as const;
export type MachineClass = (typeof MACHINE_CLASSES)[number];
export const LIGHT_CLASSES: readonly MachineClass[] = ['bike', 'trike', 'copter'];

export const ARMOR_RULES = ['divides', 'all-or-nothing', 'none'] as const;
export type ArmorRule = (typeof ARMOR_RULES)[number];

export const DAMAGE_IMMUNITIES = ['fire', 'poison', 'psychic'] as const;
export type Immunity = (typeof DAMAGE_IMMUNITIES)[number];

export interface StatBlock {
  name: string;
  class: MachineClass;
  size: Size;
  crew: number;
  cargoPounds: number;
  ac: number;
  maxHp: number;
  armor: ArmorRule;
  /** Unused under the armor rule `none`. */
  threshold: number;
  mishapThreshold: number | null;
  speedFeet: number;
  handling: number;
  fuelEfficiency: number | null;
  weapons: string[];
  immunities: Immunity[];
}

const example = (block: Omit<StatBlock, 'immunities'>): StatBlock => ({ ...block, immunities: [] });

const published = (
  block: Omit<StatBlock, 'armor' | 'fuelEfficiency' | 'immunities'>,
): StatBlock => ({
  ...block,
  armor: 'all-or-nothing',
  fuelEfficiency: null,
  immunities: [...DAMAGE_IMMUNITIES],
});

export const STAT_BLOCKS = {
  bike: example({
    name: 'Bike',
    class: 'bike',
    size: 'large',
    crew: 1,
    cargoPounds: 100,
    ac: 22,
    maxHp: 30,
    armor: 'none',
    threshold: 0,
    mishapThreshold: 20,
    speedFeet: 120,
    handling: 4,
    fuelEfficiency: 6,
    weapons: ['rocket spear'],
  }),
  trike: example({
    name: 'Trike',
    class: 'trike',
    size: 'large',
    crew: 2,
    cargoPounds: 200,
    ac: 20,
    maxHp: 45,
    armor: 'none',
    threshold: 0,
    mishapThreshold: 20,
    speedFeet: 110,
    handling: 3,
    fuelEfficiency: 5,
    weapons: ['small harpoon anchor'],
  }),
  copter: example({
    name: 'Copter',
    class: 'copter',
    size: 'large',
    crew: 1,
    cargoPounds: 50,
    ac: 23,
    maxHp: 25,
    armor: 'none',
    threshold: 0,
    mishapThreshold: 15,
    speedFeet: 130,
    handling: 5,
    fuelEfficiency: 3,
    weapons: ['rocket spear'],
  }),
  buggy: example({
    name: 'Buggy',
    class: 'buggy',
    size: 'huge',
    crew: 4,
    cargoPounds: 500,
    ac: 19,
    maxHp: 30,
    armor: 'divides',
    threshold: 5,
    mishapThreshold: 4,
    speedFeet: 100,
    handling: 2,
    fuelEfficiency: 4,
    weapons: ['small harpoon anchor'],
  }),
  battlewagon: example({
    name: 'Battlewagon',
    class: 'battlewagon',
    size: 'gargantuan',
    crew: 12,
    cargoPounds: 4000,
    ac: 18,
    maxHp: 40,
    armor: 'divides',
    threshold: 10,
    mishapThreshold: 2,
    speedFeet: 70,
    handling: -1,
    fuelEfficiency: 2,
    weapons: ['large harpoon anchor', 'small harpoon anchor'],
  }),
  'devils-ride': published({
    name: 'Devil’s Ride',
    class: 'bike',
    size: 'large',
    crew: 1,
    cargoPounds: 100,
    ac: 23,
    maxHp: 30,
    threshold: 5,
    mishapThreshold: 10,
    speedFeet: 120,
    handling: 4,
    weapons: [],
  }),
  tormentor: published({
    name: 'Tormentor',
    class: 'buggy',
    size: 'huge',
    crew: 4,
    cargoPounds: 500,
    ac: 21,
    maxHp: 60,
    threshold: 10,
    mishapThreshold: 20,
    speedFeet: 100,
    handling: 2,
    weapons: ['harpoon flinger'],
  }),
  scavenger: published({
    name: 'Scavenger',
    class: 'battlewagon',
    size: 'huge',
    crew: 8,
    cargoPounds: 4000,
    ac: 20,
    maxHp: 150,
    threshold: 10,
    mishapThreshold: 20,
    speedFeet: 100,
    handling: 1,
    weapons: ['grappling claw', 'harpoon flinger', 'harpoon flinger'],
  }),
  'demon-grinder': published({
    name: 'Demon Grinder',
    class: 'battlewagon',
    size: 'gargantuan',
    crew: 8,
    cargoPounds: 2000,
    ac: 19,
    maxHp: 200,
    threshold: 10,
    mishapThreshold: 20,
    speedFeet: 100,
    handling: 0,
    weapons: ['chomper', 'wrecking ball', 'harpoon flinger', 'harpoon flinger'],
  }),
} satisfies Record<string, StatBlock>;

export type StatBlockId = keyof typeof STAT_BLOCKS;
export const STAT_BLOCK_IDS = Object.keys(STAT_BLOCKS) as StatBlockId[];

/** Where the book prints a machine. The others are this site's own examples. */
export const BOOK_PAGES: Partial<Record<StatBlockId, number>> = {
  'devils-ride': 218,
  tormentor: 218,
  scavenger: 219,
  'demon-grinder': 219,
};
