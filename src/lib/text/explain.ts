import type { Traced } from '../dice/play.ts';
import type { AnyStep } from '../rules/steps.ts';
import { chaseWords } from './chase.ts';
import { complicationWords } from './complication.ts';
import { damageWords } from './damage.ts';
import { fallWords } from './fall.ts';
import { forageWords } from './forage.ts';
import { maneuverWords } from './maneuver.ts';
import { ramWords } from './ram.ts';
import { repairWords } from './repair.ts';
import { runDownWords } from './run-down.ts';
import { travelWords } from './travel.ts';
import { working, type Line, type Wording } from './working.ts';

// A calculator page imports only its own wording, to stay small. Library users get it all.
const WORDS: object = {
  ...chaseWords,
  ...complicationWords,
  ...damageWords,
  ...fallWords,
  ...forageWords,
  ...maneuverWords,
  ...ramWords,
  ...repairWords,
  ...runDownWords,
  ...travelWords,
};

/** The trace of any of the library's procedures, as sentences. */
export const explain = (trace: Traced<unknown>[]): Line[] =>
  working(trace as Traced<AnyStep>[], WORDS as Wording<AnyStep>);
