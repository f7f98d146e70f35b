import { expect, test } from 'vitest';
import { checkRules, ruleIdOf } from '../../../src/content/checks.ts';
import { RULE_IDS } from '../../../src/lib/data/chapters.ts';

const withFlip = (body: string) => RULE_IDS.map((id) => ({ id, body: id === 'flip' ? body : '' }));

test('a rule’s id is its file’s name', () => {
  expect(ruleIdOf('ramming/t-bone.mdx')).toBe('t-bone');
});

test('a file that no chapter lists is refused', () => {
  expect(() => ruleIdOf('ramming/drifting.mdx')).toThrow(
    'src/content/rules/ramming/drifting.mdx: add "drifting" to a chapter',
  );
});

test('a listed rule with no file is refused', () => {
  const rules = withFlip('').filter(({ id }) => id !== 'boarding');
  expect(() => checkRules(rules, [])).toThrow('src/content/rules/combat/boarding.mdx is missing');
});

test('an unknown term is refused, with the terms there are', () => {
  expect(() => checkRules(withFlip('[flat](term:supine)'), ['cover', 'prone'])).toThrow(
    'src/content/rules/mishaps/flip.mdx: unknown term "supine". Use one of: cover, prone.',
  );
});

test('known rules, known terms and outside links pass', () => {
  const body = '[a](rule:falling) [b](term:prone) [c](https://example.org/)';
  expect(() => checkRules(withFlip(body), ['prone'])).not.toThrow();
});
