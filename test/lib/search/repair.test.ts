import { describe, expect, test } from 'vitest';
import { repair } from '../../../src/lib/search/repair.ts';
import { vocabularyOf } from '../../../src/lib/search/vocabulary.ts';

const titles = ['Soul coins', 'Demon ichor', 'Mishap table', 'Exhaustion', 'Ramming', 'Harpoon'];
const extras = titles.map((title) => ({ title, path: '', answer: '', label: '' }));
const vocabulary = vocabularyOf({ rules: [], extras }, ['wooden']);

const likeliest = (query: string) => repair(query, vocabulary).readings[0];

describe('a slip is corrected, and marked so', () => {
  test.each([
    ['a missing letter', 'raming', 'ramming'],
    ['swapped letters', 'exhuastion', 'exhaustion'],
    ['a word spelled by ear', 'ikor', 'ichor'],
    ['joined words', 'soulcoin', 'soul coin'],
  ])('%s', (_, typed, words) => {
    expect(likeliest(typed)).toEqual({ words: words.split(' '), corrected: true });
  });
});

describe('these need no remark', () => {
  test.each([
    ['a half-typed word', 'mishap tab', 'mishap table'],
    ['a word in two halves', 'har poon', 'harpoon'],
    ['capitals, accents and punctuation', ' DÉMON, Ichor?! ', 'demon ichor'],
    ['a word from a rule’s text', 'wooden', 'wooden'],
  ])('%s', (_, typed, words) => {
    expect(likeliest(typed)).toEqual({ words: words.split(' '), corrected: false });
  });
});

test('an unrelated word is left out, not corrected', () => {
  expect(repair('orchard', vocabulary)).toEqual({
    readings: [{ words: [], corrected: false }],
    unknown: ['orchard'],
    understood: false,
  });
});

test('one stray word among known ones still leaves the query understood', () => {
  expect(repair('gnarly soul coins', vocabulary)).toMatchObject({
    unknown: ['gnarly'],
    understood: true,
  });
});

test('a pasted essay is cut short', () => {
  expect(likeliest('ichor '.repeat(5000))?.words).toHaveLength(24);
});
