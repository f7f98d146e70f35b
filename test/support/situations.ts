import { expect, test } from 'vitest';
import { open } from './calculators.ts';

/** A game situation as a link, the numbers that the rules give for it, and sentences it must say. */
export function situation(
  name: string,
  link: string,
  outputs: Record<string, number>,
  ...sentences: string[]
): void {
  test(name, () => {
    const shown = open(link);
    expect([...shown.problems, ...shown.prompts.flatMap(({ problem }) => problem ?? [])]).toEqual(
      [],
    );
    for (const [output, value] of Object.entries(outputs)) {
      expect(shown.outputs[output], output).toBeCloseTo(value, 8);
    }
    for (const sentence of sentences) {
      expect([...shown.sentences, shown.headline]).toContain(sentence);
    }
  });
}
