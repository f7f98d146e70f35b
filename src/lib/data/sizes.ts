export const SIZES = ['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'] as const;
export type Size = (typeof SIZES)[number];

/** The ladder goes on for scenery, so that any machine can meet something two sizes larger. */
export const OBSTACLE_SIZES = [...SIZES, 'fortress-wall', 'cliff'] as const;
export type ObstacleSize = (typeof OBSTACLE_SIZES)[number];

/** A difference of this many sizes, or more, changes a crash. */
export const SIZE_GAP = 2;
