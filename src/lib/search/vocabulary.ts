import { stemmer } from 'stemmer';
import { phrasesOf, type Catalog } from './entries.ts';
import { SYNONYMS } from './synonyms.ts';
import { FILLER, isSmall, wordsOf } from './words.ts';

export interface Vocabulary {
  /** Words of titles, aliases and synonyms in all their forms, likeliest first. */
  keyWords: string[];
  /** Whether some form of the word is a key word. Only key words are ever guessed at. */
  isKey(word: string): boolean;
  /** Whether some form of the word is anywhere in the rules, or it is an everyday small word. */
  isKnown(word: string): boolean;
}

// A word in a title is as likely as one in this many aliases.
const TITLE_WEIGHT = 8;

export function vocabularyOf({ rules, extras }: Catalog, textWords: string[]): Vocabulary {
  const counts = new Map<string, number>();
  const count = (texts: string[], weight: number) => {
    for (const word of texts.flatMap(wordsOf)) {
      if (!FILLER.has(word)) counts.set(word, (counts.get(word) ?? 0) + weight);
    }
  };
  const titles = [...rules, ...extras].map(({ title }) => title);
  count(titles, TITLE_WEIGHT);
  count([...rules.flatMap(phrasesOf), ...Object.entries(SYNONYMS).flat()], 1);

  const keyStems = new Set([...counts.keys()].map(stemmer));
  const textStems = new Set(textWords.map(stemmer));
  const isKey = (word: string) => keyStems.has(stemmer(word));
  count(textWords.filter(isKey), 0);
  return {
    keyWords: [...counts].sort((a, b) => b[1] - a[1]).map(([word]) => word),
    isKey,
    isKnown: (word) => isSmall(word) || isKey(word) || textStems.has(stemmer(word)),
  };
}
