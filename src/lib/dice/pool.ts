export type Edge = 'normal' | 'advantage' | 'disadvantage';

/** Dice rolled together. With an edge, the one die is rolled twice and one result is kept. */
export interface Pool {
  count: number;
  sides: number;
  edge?: Edge;
}

/** Returns a whole number from 1 to `sides`. */
export type RollDie = (sides: number) => number;

export const d = (count: number, sides: number): Pool => ({ count, sides });

export const D20 = d(1, 20);

export const hasEdge = (pool: Pool): boolean => (pool.edge ?? 'normal') !== 'normal';

export const highest = (pool: Pool): number => pool.count * pool.sides;

export const average = (pool: Pool): number => Math.floor((pool.count + highest(pool)) / 2);

export const faceCount = (pool: Pool): number => (hasEdge(pool) ? 2 : pool.count);

export function notation(pool: Pool): string {
  const dice = `${pool.count === 1 ? '' : pool.count}d${pool.sides}`;
  return hasEdge(pool) ? `${dice} with ${pool.edge}` : dice;
}

export function rollFaces(pool: Pool, rollDie: RollDie): number[] {
  return Array.from({ length: faceCount(pool) }, () => rollDie(pool.sides));
}

export function totalOf(pool: Pool, faces: readonly number[]): number {
  if (pool.edge === 'advantage') return Math.max(...faces);
  if (pool.edge === 'disadvantage') return Math.min(...faces);
  return faces.reduce((sum, face) => sum + face, 0);
}
