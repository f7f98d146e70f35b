// Each expected chance is counted here from the rules, face by face, with none of the library's code.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Edge } from '../../../src/lib/dice/pool.ts';
import { open } from '../../support/calculators.ts';

const SEEDED = { seed: 666, numRuns: 60 };
const between = (min: number, max: number) => fc.integer({ min, max });
const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

/** The mean of `score` over every way that these dice can fall. */
function mean(
  [sides, ...rest]: number[],
  score: (faces: number[]) => number | boolean,
  faces: number[] = [],
): number {
  if (!sides) return Number(score(faces));
  return (
    sum(Array.from({ length: sides }, (_, face) => mean(rest, score, [...faces, face + 1]))) / sides
  );
}

function expectOutputs(link: string, expected: Record<string, number>): void {
  const { outputs } = open(link);
  for (const [name, value] of Object.entries(expected)) {
    expect(outputs[name], `${name} of ${link}`).toBeCloseTo(value, 10);
  }
}

const SIZES = ['medium', 'large', 'huge', 'gargantuan'];
const hull = fc.record({
  size: between(0, 3),
  hp: between(1, 20),
  divides: fc.boolean(),
  threshold: between(1, 6),
  mishap: between(1, 8),
  driver: between(-3, 6),
});
type Hull = typeof hull extends fc.Arbitrary<infer Value> ? Value : never;

const hullLink = (slot: string, { size, hp, divides, threshold, mishap, driver }: Hull) =>
  [
    `size=${SIZES[size]}`,
    `hp=${hp}`,
    `armor=${divides ? 'divides' : 'all-or-nothing'}`,
    `threshold=${threshold}`,
    `mishapThreshold=${mishap}`,
    `driverBonus=${driver}`,
  ]
    .map((part) => `&${slot}.${part}`)
    .join('');

function loss(own: Hull, other: Hull, rolled: number, tBone: boolean): number {
  const scale = own.size - other.size >= 2 ? 0.5 : other.size - own.size >= 2 ? 2 : 1;
  const damage = Math.floor(rolled * scale * (tBone ? 0.5 : 1));
  return own.divides ? Math.floor(damage / own.threshold) : damage >= own.threshold ? damage : 0;
}

test('a ram', async () => {
  await fc.assert(
    fc.property(hull, hull, between(1, 3), fc.boolean(), (rammer, target, count, side) => {
      const dice = Array<number>(count).fill(10);
      const hit = mean([20, 20], ([a = 0, b = 0]) => a + rammer.driver > b + target.driver);
      const own = (faces: number[]) =>
        loss(rammer, target, sum(faces), side && rammer.size >= target.size);
      const theirs = (faces: number[]) => loss(target, rammer, sum(faces), false);
      const speeds = side
        ? `angle=side&speed=${count * 10}`
        : `angle=rear&speed=${100 + count * 10}`;
      expectOutputs(`ram?${speeds}${hullLink('rammer', rammer)}${hullLink('target', target)}`, {
        hitChance: hit,
        rammerMishapChance:
          hit * mean(dice, (faces) => own(faces) >= rammer.mishap && own(faces) < rammer.hp),
        targetMishapChance:
          hit * mean(dice, (faces) => theirs(faces) >= target.mishap && theirs(faces) < target.hp),
        targetWreckChance: hit * mean(dice, (faces) => theirs(faces) >= target.hp),
        targetExpectedHpLost: mean(dice, (faces) => Math.min(target.hp, theirs(faces))),
      });
    }),
    SEEDED,
  );
});

test('a Driving check', async () => {
  const keep: Record<Edge, (a: number, b: number) => number> = {
    normal: (a) => a,
    advantage: Math.max,
    disadvantage: Math.min,
  };
  await fc.assert(
    fc.property(
      between(1, 30),
      between(-5, 10),
      fc.constantFrom('normal', 'advantage', 'disadvantage'),
      (dc, driver, edge) => {
        const total = ([a = 0, b = 0]: number[]) => keep[edge](a, b) + driver + 2;
        expectOutputs(`driving?dc=${dc}&driverBonus=${driver}&edge=${edge}`, {
          successChance: mean([20, 20], (faces) => total(faces) >= dc),
          mishapChance: mean([20, 20], (faces) => total(faces) <= dc - 6),
        });
      },
    ),
    SEEDED,
  );
});

test('three foragers', async () => {
  await fc.assert(
    fc.property(fc.array(between(-3, 9), { minLength: 3, maxLength: 3 }), (bonuses) => {
      const found = (faces: number[]) =>
        sum(bonuses.map((bonus, index) => Math.max(0, (faces[index] ?? 0) + bonus - 15)));
      expectOutputs(`forage?avernus=0&bonuses=${bonuses}`, {
        expectedRations: mean([20, 20, 20], found),
        feedChance: mean([20, 20, 20], (faces) => found(faces) >= 3),
      });
    }),
    { ...SEEDED, numRuns: 20 },
  );
});

test('ten rounds of a chase', async () => {
  await fc.assert(
    fc.property(between(1, 500), between(20, 190), between(-5, 5), (start, speed, driver) => {
      const lead = speed - 120;
      const bonus = Math.sign(lead) * Math.floor(Math.abs(lead) / 10);
      const fasterWins = mean(
        [20, 20],
        ([a = 0, b = 0]) => Math.sign(a + driver + 2 + bonus - b - 4) === Math.sign(lead),
      );
      const ends = (gap: number, rounds: number, wanted: (gap: number) => boolean): number =>
        gap <= 0 || gap > 500 || !rounds
          ? Number(wanted(gap))
          : fasterWins * ends(gap + lead, rounds - 1, wanted) +
            (1 - fasterWins) * ends(gap, rounds - 1, wanted);
      expectOutputs(`chase?gap=${start}&quarry.speedFeet=${speed}&quarry.driverBonus=${driver}`, {
        caughtChance: ends(start, 10, (gap) => gap <= 0),
        hideChance: ends(start, 10, (gap) => gap > 500),
        runningChance: ends(start, 10, (gap) => gap > 0 && gap <= 500),
      });
    }),
    SEEDED,
  );
});
