import { namesOf, type RuleEntry } from './entries.ts';
import { phraseMatcher } from './phrases.ts';
import { isWeak } from './terms.ts';
import { wordsOf } from './words.ts';

/** The index's score for one term in each rule, in the catalog's order. */
export type LookUp = (term: string) => Promise<number[]>;

export interface Ranked {
  rule: RuleEntry;
  /** How well its title and aliases fit. */
  fit: number;
  /** That, and how well its text does. */
  score: number;
}

// Next to a matching alias, which is worth a little over 1.
const BEST_TEXT = 0.75;
const START_OF_NAME = 0.3;
const WHOLE_TITLE = 1;

const squash = (text: string): string => wordsOf(text).join('');

/** Scores every rule for one reading of a query. */
export function ranker(
  rules: RuleEntry[],
  lookUp: LookUp,
): (query: string, terms: string[]) => Promise<Ranked[]> {
  const matchPhrases = phraseMatcher(rules);
  const names = rules.map((rule) => namesOf(rule).map(squash));

  return async (query, terms) => {
    // Each term is looked up by itself, because a question has words that its rule lacks.
    const strong = [...new Set(terms)].filter((term) => !isWeak(term));
    const columns = await Promise.all(strong.map(lookUp));
    const texts = rules.map((_, at) => columns.reduce((sum, column) => sum + (column[at] ?? 0), 0));
    const bestText = Math.max(...texts);
    const fits = matchPhrases(terms);
    const typed = squash(query);

    return rules.map((rule, at) => {
      const [text = 0, own = []] = [texts[at], names[at]];
      // Weak terms alone find a rule only by being one of its aliases.
      let fit = text || (fits[at] ?? 0) > 1 ? (fits[at] ?? 0) : 0;
      if (typed.length > 1 && own.some((name) => name.startsWith(typed))) fit += START_OF_NAME;
      if (own[0] === typed) fit += WHOLE_TITLE;
      return { rule, fit, score: fit + (text && (BEST_TEXT * text) / bestText) };
    });
  };
}
