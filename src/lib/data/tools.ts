import type { RuleId } from './chapters.ts';

export interface ToolListing {
  title: string;
  summary: string;
  /** The rule that it chiefly serves. */
  rule: RuleId;
}

export const TOOLS = {
  ram: {
    title: 'Ram',
    summary: 'One machine hits another: the dodge, both hulls, both crews and the push.',
    rule: 'ramming',
  },
  'run-down': {
    title: 'Run down',
    summary: 'A machine hits a creature: its save, its damage and any sudden stop.',
    rule: 'ramming-creatures',
  },
  obstacle: {
    title: 'Obstacle',
    summary: 'A crash into rock, wall or wreckage: hull, crew and mishap.',
    rule: 'obstacles',
  },
  fall: {
    title: 'Fall',
    summary: 'Over the edge: damage to hull and crew, and any mishap.',
    rule: 'falling',
  },
  damage: {
    title: 'Damage',
    summary: 'A hit or a rocket spear, through the armor to a mishap.',
    rule: 'damage-threshold',
  },
  mishap: {
    title: 'Mishap',
    summary: 'Roll on the mishap table and see what it does to the machine.',
    rule: 'mishap-table',
  },
  driving: {
    title: 'Driving check',
    summary: 'A check against a DC or to break an anchor, with the risk of a mishap.',
    rule: 'driving-checks',
  },
  maneuver: {
    title: 'Maneuver',
    summary: 'Two pilots contest a round: escape, line up a shot or board.',
    rule: 'maneuvers',
  },
  repair: {
    title: 'Repair',
    summary: 'End a mishap, remove exhaustion or restore hit points.',
    rule: 'repairs',
  },
  boost: {
    title: 'Boost',
    summary: 'Pour in ichor: feed the engine or double its speed, at a growing risk.',
    rule: 'ichor-boost',
  },
  chase: {
    title: 'Chase',
    summary: 'A round of pursuit: Dashes, the contest, each gap and hiding.',
    rule: 'chase-round',
  },
  complication: {
    title: 'Complication',
    summary: 'Roll a chase complication and resolve it for whoever it strikes.',
    rule: 'complications',
  },
  travel: {
    title: 'Travel',
    summary: 'A half-day or a whole trip: pace, encounters and supplies.',
    rule: 'travel-pace',
  },
  forage: {
    title: 'Forage',
    summary: 'Each forager’s check, and the rations that the party finds.',
    rule: 'foraging',
  },
  exhaustion: {
    title: 'Exhaustion',
    summary: 'What each level does to a creature or a machine, and what a night changes.',
    rule: 'exhaustion',
  },
} as const satisfies Record<string, ToolListing>;

export type ToolName = keyof typeof TOOLS;
export const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];
