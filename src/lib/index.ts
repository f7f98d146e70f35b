export { CHAPTERS, RULE_IDS, type RuleId } from './data/chapters.ts';
export { COMPLICATION_TABLE, type Complication } from './data/complications.ts';
export { EXHAUSTION_LEVELS } from './data/exhaustion.ts';
export { STAT_BLOCKS, type StatBlock, type StatBlockId } from './data/machines.ts';
export { MISHAP_TABLE, type Mishap, type MishapId } from './data/mishaps.ts';
export { DEFAULT_OPTIONS, type Options } from './data/options.ts';

export { chanceOf, meanOf, odds, spreadOf, type Odds } from './dice/odds.ts';
export { play, type Played } from './dice/play.ts';
export { notation, type Pool, type RollDie } from './dice/pool.ts';
export type { Dice, Roll } from './dice/procedure.ts';

export { groupsOf, type Participant } from './rules/chase-groups.ts';
export { chaseOdds } from './rules/chase-odds.ts';
export { chaseRound, startingGap, type Chase } from './rules/chase.ts';
export { complication, nextInOrder, type Hazard } from './rules/complication.ts';
export { damage, type Damage } from './rules/damage.ts';
export { breakAnchor, drive, type Driving } from './rules/driving.ts';
export { engineAfterNight, pourFlask, restEngine } from './rules/engine.ts';
export { afterNight } from './rules/exhaustion.ts';
export { fall, type Fall } from './rules/fall.ts';
export { forage, forageOdds, type Forage } from './rules/forage.ts';
export { createMachine, maxHpOf, thresholdOf, topSpeed, type Machine } from './rules/machine.ts';
export { maneuver, type Pilot } from './rules/maneuver.ts';
export { rollMishap } from './rules/mishap.ts';
export type { Creature } from './rules/mover.ts';
export { hitObstacle, type Obstacle } from './rules/obstacle.ts';
export { ram, type Ram, type RamResult } from './rules/ram.ts';
export { repairOdds } from './rules/repair-odds.ts';
export { repair, type Repair } from './rules/repair.ts';
export { getsLost, meetsEncounter } from './rules/road.ts';
export { runDown, type RunDown } from './rules/run-down.ts';
export { travel, type Leg } from './rules/travel.ts';
export { planTrip, type Trip } from './rules/trip.ts';

export { explain } from './text/explain.ts';
export { percent } from './text/format.ts';
export { lineText, type Line } from './text/working.ts';
