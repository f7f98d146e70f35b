const RANGE = 2 ** 32;

export function rollDie(sides: number): number {
  const [value = 0] = crypto.getRandomValues(new Uint32Array(1));
  // The uneven top of the range would favor low faces.
  return value >= RANGE - (RANGE % sides) ? rollDie(sides) : (value % sides) + 1;
}
