import { playFrom, type Played, type Throw } from '../../dice/play.ts';
import { faceCount, highest, notation, totalOf, type RollDie } from '../../dice/pool.ts';
import type { Procedure, Roll } from '../../dice/procedure.ts';
import { readNumber, Refusal } from '../../links/fields.ts';
import type { Params } from '../../links/query.ts';

/** A roll as it was typed or thrown. */
export interface Entry {
  text: string;
  faces?: number[] | undefined;
  /** The dice that it was made with. A link's roll has none until a procedure asks for it. */
  pool?: string | undefined;
}

export interface Rolls {
  /** Those in the address, by lower-cased name. */
  current: Record<string, Entry>;
  /** Every roll so far, by name and pool, so that going back to an input brings its roll back. */
  shelf: Record<string, Entry>;
}

/** A roll that the procedure has reached. */
export interface Prompt extends Entry {
  roll: Roll;
  waiting: boolean;
  problem?: string | undefined;
}

export const NO_ROLLS: Rolls = { current: {}, shelf: {} };

const keyOf = (roll: Roll): string => roll.name.toLowerCase();
const shelfKey = (roll: Roll): string => `${keyOf(roll)} ${notation(roll.pool)}`;

export function rollsIn(params: Params): Rolls {
  const entries = Object.entries(params).flatMap(([name, text]) => {
    const key = /^roll\.(.+)/.exec(name)?.[1];
    return key ? [[key, { text, faces: params[`faces.${key}`]?.split(',').map(Number) }]] : [];
  });
  return { current: Object.fromEntries(entries), shelf: {} };
}

export const withTyped = (rolls: Rolls, roll: Roll, text: string): Rolls => ({
  ...rolls,
  current: { ...rolls.current, [keyOf(roll)]: { text, pool: notation(roll.pool) } },
});

function entryFor({ current, shelf }: Rolls, roll: Roll): Entry | undefined {
  const entry = current[keyOf(roll)];
  const pool = notation(roll.pool);
  return entry && (entry.pool ?? pool) === pool ? entry : shelf[shelfKey(roll)];
}

const totalIn = ({ text }: Entry, { pool }: Roll): number | Refusal =>
  readNumber(text, { min: pool.count, max: highest(pool) });

function knownThrow(entry: Entry, roll: Roll): Omit<Throw, 'roll'> {
  const total = totalIn(entry, roll);
  if (total instanceof Refusal) return {};
  const { faces = [] } = entry;
  // Someone may have edited the total in a link, and left the old faces behind.
  const match =
    faces.length === faceCount(roll.pool) &&
    faces.every((face) => Number.isInteger(face) && face >= 1 && face <= roll.pool.sides) &&
    totalOf(roll.pool, faces) === total;
  return match ? { total, faces } : { total };
}

/** Plays with the rolls that still apply. `rollDie` makes those that are missing or blank. */
export function playWith<Result, Step>(
  procedure: Procedure<Result, Step>,
  rolls: Rolls,
  rollDie?: RollDie,
): Played<Result, Step> & { prompts: Prompt[]; rolls: Rolls } {
  const played = playFrom(
    procedure,
    (roll) => {
      const entry = entryFor(rolls, roll);
      return entry && knownThrow(entry, roll);
    },
    rollDie,
  );
  const unclaimed = Object.entries(rolls.current).filter(([, entry]) => !entry.pool);
  const next: Rolls = { current: Object.fromEntries(unclaimed), shelf: { ...rolls.shelf } };
  const prompts = played.throws.map(({ roll, total, faces }): Prompt => {
    const typed = entryFor(rolls, roll);
    const read = typed?.text.trim() ? totalIn(typed, roll) : undefined;
    const waiting = total === undefined;
    const entry = waiting
      ? typed
      : {
          text: read === total ? (typed?.text ?? '') : `${total}`,
          faces,
          pool: notation(roll.pool),
        };
    if (entry) next.current[keyOf(roll)] = entry;
    if (entry?.pool) next.shelf[shelfKey(roll)] = entry;
    const problem = waiting && read instanceof Refusal ? read.reason : undefined;
    return { text: '', ...entry, roll, waiting, problem };
  });
  return { ...played, prompts, rolls: next };
}

export function rollEntries({ current }: Rolls, prompts: Prompt[]): [string, string][] {
  return Object.entries(current).flatMap(([key, { text, faces }]): [string, string][] => {
    const name = prompts.find(({ roll }) => keyOf(roll) === key)?.roll.name ?? key;
    const total: [string, string] = [`roll.${name}`, text];
    return faces && faces.length > 1 ? [total, [`faces.${name}`, faces.join()]] : [total];
  });
}
