import type { Catalog, Entry, RuleEntry } from './entries.ts';
import { ranker, type LookUp } from './rank.ts';
import { repair } from './repair.ts';
import { isWeak, termsOf } from './terms.ts';
import { vocabularyOf } from './vocabulary.ts';
import { wordsOf } from './words.ts';

export interface Found {
  rules: RuleEntry[];
  extras: Entry[];
  /** What was searched for instead, when the spelling was changed. */
  corrected?: string;
  /** Words that were left out because the rules never use them. */
  unknown: string[];
  /** With nothing found, the part of the query that would find something by itself. */
  suggestion?: string;
}

export type Search = (query: string) => Promise<Found>;

const MAX_RULES = 8;
const MAX_EXTRAS = 4;
/** A rule is shown if it scores this share of the best one's score. */
const CUTOFF = 0.4;
/** What each less likely reading loses. */
const DOUBT = 0.08;
/** The fit that a query needs when all of it was respelled, or when half of it was unknown. */
const CONVINCING = { respelled: 0.95, unknown: 1.2 };

export function createSearch(catalog: Catalog, textWords: string[], lookUp: LookUp): Search {
  const vocabulary = vocabularyOf(catalog, textWords);
  const rank = ranker(catalog.rules, lookUp);
  const extras = catalog.extras.map((entry) => ({ entry, own: termsOf(wordsOf(entry.title)) }));

  /** Calculators and terms that the query names, fullest name first, then those it names in part. */
  function extrasNamed(terms: string[]): Entry[] {
    const strong = terms.filter((term) => !isWeak(term));
    const named = extras
      .filter(({ own }) => own.every((term) => terms.includes(term)))
      .sort((a, b) => b.own.length - a.own.length);
    const partly = extras.filter(
      ({ own }) => strong.length && strong.every((term) => own.includes(term)),
    );
    return [...named, ...partly].map(({ entry }) => entry);
  }

  return async (query) => {
    const { readings, unknown, understood } = repair(query, vocabulary);
    const scored = await Promise.all(
      readings.map(async (reading, place) => {
        const ranked = await rank(query, termsOf(reading.words));
        return ranked.map((row) => ({ ...row, reading, score: row.score * (1 - place * DOUBT) }));
      }),
    );
    const rows = scored.flat().sort((a, b) => b.score - a.score);
    const [best] = rows;
    if (!best) return { rules: [], extras: [], unknown };

    const { words, corrected } = best.reading;
    const terms = termsOf(words);
    const named = extrasNamed(terms);
    const isTitle = extras.some(({ own }) => own.join() === terms.join()) && !unknown.length;
    const needed = unknown.length ? CONVINCING.unknown : CONVINCING.respelled;
    if (!understood && best.fit < needed && !isTitle) {
      const suggestion = best.score > 0 && !corrected ? words.join(' ') : undefined;
      return { rules: [], extras: [], unknown, suggestion };
    }

    const good = rows.filter(({ score }) => score > best.score * CUTOFF).map(({ rule }) => rule);
    const tool = catalog.extras.filter(({ path }) => path === good[0]?.tool);
    return {
      rules: [...new Set(good)].slice(0, MAX_RULES),
      extras: [...new Set([...named, ...tool])].slice(0, MAX_EXTRAS),
      corrected: corrected ? words.join(' ') : undefined,
      unknown,
    };
  };
}
