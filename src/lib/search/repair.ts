import { respellings } from './spelling.ts';
import type { Vocabulary } from './vocabulary.ts';
import { isSmall, WEAK, wordsOf } from './words.ts';

/** One way to read a query, or a word of it. */
export interface Reading {
  words: string[];
  /** Whether a word was respelled or split. */
  corrected: boolean;
}

export interface Repaired {
  /** Likeliest first. Ranking picks between them, so the other words settle a doubtful one. */
  readings: Reading[];
  /** Words that the rules never use. */
  unknown: string[];
  /** Whether words that were right as typed outnumber the unknown ones. Small words don't count. */
  understood: boolean;
}

const MAX_LENGTH = 200;
const MAX_WORDS = 24;
const MAX_GUESSES = 4;
const MAX_READINGS = 8;

/** "mis hap" is "mishap", but "roll over" stays as it is. */
function joinHalves(words: string[], { keyWords, isKey }: Vocabulary): string[] {
  const joined: string[] = [];
  for (const word of words) {
    const halves = [joined.at(-1) ?? '', word];
    const whole = halves.join('');
    const isPhrase = halves.some(isSmall) && halves.every((half) => isSmall(half) || isKey(half));
    if (joined.length && !isPhrase && /^\D+$/.test(whole) && keyWords.includes(whole))
      joined.splice(-1, 1, whole);
    else joined.push(word);
  }
  return joined;
}

/** "soulcoin" is "soul coin". */
function splits(word: string, { isKey }: Vocabulary): string[][] {
  const isPart = (part: string) => isKey(part) || isSmall(part);
  return [...word]
    .map((_, at) => [word.slice(0, at), word.slice(at)])
    .filter((parts) => parts.every((part) => part.length > 1 && isPart(part)));
}

/** A word as typed, finished, respelled or split. Nothing, if it is none of the rules' words. */
function readWord(
  word: string,
  isLast: boolean,
  isAlone: boolean,
  vocabulary: Vocabulary,
): Reading[] {
  const { keyWords, isKnown } = vocabulary;
  const asTyped = isKnown(word) ? [{ words: [word], corrected: false }] : [];
  // A whole word at the end may still be the start of another, as in "vehicle comb".
  const whole = isSmall(word) ? !isAlone : isAlone && keyWords.includes(word);
  if (whole || /\d/.test(word) || (asTyped.length && !isLast)) return asTyped;

  const endings = keyWords
    .filter((key) => key !== word && key.startsWith(word) && !(isAlone && WEAK.has(key)))
    .map((key) => ({ words: [key], corrected: false }));
  if (isLast && (asTyped.length || endings.length)) return [...asTyped, ...endings];
  if (word.length < 3) return [];

  const mended = [...respellings(word, keyWords).map((key) => [key]), ...splits(word, vocabulary)];
  return [...endings.slice(0, 2), ...mended.map((words) => ({ words, corrected: true }))];
}

/** Turns what was typed into words that the rules use. */
export function repair(query: string, vocabulary: Vocabulary): Repaired {
  const typed = joinHalves(wordsOf(query.slice(0, MAX_LENGTH)).slice(0, MAX_WORDS), vocabulary);
  const unknown: string[] = [];
  let plain = 0;
  let readings: Reading[] = [{ words: [], corrected: false }];
  for (const [index, word] of typed.entries()) {
    const guesses = readWord(
      word,
      index === typed.length - 1,
      typed.length === 1,
      vocabulary,
    ).slice(0, MAX_GUESSES);
    if (guesses[0]?.corrected === false && !isSmall(word)) plain++;
    if (!guesses.length) unknown.push(word);
    else {
      readings = readings
        .flatMap((start) =>
          guesses.map((guess) => ({
            words: [...start.words, ...guess.words],
            corrected: start.corrected || guess.corrected,
          })),
        )
        .slice(0, MAX_READINGS);
    }
  }
  const doubted = unknown.length > 0 || readings.some(({ corrected }) => corrected);
  return { readings, unknown, understood: !doubted || plain > unknown.length };
}
