import { stemmer } from 'stemmer';
import { SYNONYMS } from './synonyms.ts';
import { FILLER, WEAK, wordsOf } from './words.ts';

const LONGEST_SYNONYM = 3;

const stems = (text: string): string[] => wordsOf(text).map(stemmer);

const REWRITES = new Map(
  Object.entries(SYNONYMS).flatMap(([name, others]) =>
    others.split(',').map((other) => [stems(other).join(' '), stems(name)]),
  ),
);

const WEAK_TERMS = new Set([...WEAK].map(stemmer));

export const isWeak = (term: string): boolean => WEAK_TERMS.has(term);

/** What words are compared by: their stems, with synonyms rewritten and filler left out. */
export function termsOf(words: readonly string[]): string[] {
  const stemmed = words.map(stemmer);
  const terms: string[] = [];
  for (let at = 0; at < words.length;) {
    let length = Math.min(LONGEST_SYNONYM, words.length - at);
    const rewrite = () => REWRITES.get(stemmed.slice(at, at + length).join(' '));
    while (length > 1 && !rewrite()) length--;
    const filler = length === 1 && FILLER.has(words[at] ?? '');
    if (!filler) terms.push(...(rewrite() ?? stemmed.slice(at, at + 1)));
    at += length;
  }
  return terms;
}

/** A term as the index holds it. The ending keeps Pagefind from taking "ram" for "ramp". */
export const indexed = (term: string): string => `${term}zq`;
