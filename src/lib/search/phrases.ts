import { namesOf, phrasesOf, type RuleEntry } from './entries.ts';
import { isWeak, termsOf } from './terms.ts';
import { wordsOf } from './words.ts';

/** For each rule, how nearly the terms are its title or one of its aliases. A match is over 1. */
export type PhraseMatcher = (terms: string[]) => number[];

// How much each thing counts, next to an ordinary term or the best-fitting alias.
const PAIR = 0.3;
const WEAK_TERM = 0.4;
const NAME = 1.15;
const SECOND_BEST = 0.2;
const ALL_ALIASES = 0.35;
/** Under 1, because a query that is part of an alias still fits it quite well. */
const LEFTOVER_POWER = 0.6;

type Features = ReadonlySet<string>;

/** Terms, and each pair of neighbors, so that word order counts. */
function featuresOf(terms: string[]): Features {
  const pairs = terms.slice(1).map((term, index) => `${terms[index]} ${term}`);
  return new Set([...terms, ...pairs]);
}

/** A feature that few rules share says more. */
function weigher(bags: Features[]): (features: Iterable<string>) => number {
  const counts = new Map<string, number>();
  for (const feature of bags.flatMap((bag) => [...bag])) {
    counts.set(feature, (counts.get(feature) ?? 0) + 1);
  }
  const weight = (feature: string) =>
    Math.log(1 + bags.length / (counts.get(feature) ?? bags.length)) *
    (feature.includes(' ') ? PAIR : isWeak(feature) ? WEAK_TERM : 1);
  return (features) => [...features].reduce((sum, feature) => sum + weight(feature), 0);
}

export function phraseMatcher(rules: RuleEntry[]): PhraseMatcher {
  const read = rules.map((rule) => {
    const phrases = phrasesOf(rule).map((text) => ({
      features: featuresOf(termsOf(wordsOf(text))),
      boost: namesOf(rule).includes(text) ? NAME : 1,
    }));
    return { phrases, bag: new Set(phrases.flatMap(({ features }) => [...features])) };
  });
  const weigh = weigher(read.map(({ bag }) => bag));

  return (terms) => {
    const asked = [...featuresOf(terms)];
    const whole = weigh(asked);
    const shared = (features: Features) => weigh(asked.filter((feature) => features.has(feature)));
    return read.map(({ phrases, bag }) => {
      if (!shared(bag)) return 0;
      const fits = phrases.map(({ features, boost }) => {
        const common = shared(features);
        return common && boost * (common / whole) * (common / weigh(features)) ** LEFTOVER_POWER;
      });
      const [best = 0, second = 0] = fits.sort((a, b) => b - a);
      return best + SECOND_BEST * second + (ALL_ALIASES * shared(bag)) / whole;
    });
  };
}
