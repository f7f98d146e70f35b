import { getCollection, type CollectionEntry } from 'astro:content';
import { CHAPTERS, type Chapter, type RuleId } from '../lib/data/chapters.ts';
import { checkRules } from './checks.ts';

type Entry = CollectionEntry<'rules'>;

/** A rule's front matter, with its place in the book and the entry that renders its text. */
export type Rule = Entry['data'] & { id: RuleId; chapter: Chapter; entry: Entry };
export type Term = CollectionEntry<'glossary'>['data'] & { id: string };

/** The glossary, from A to Z. */
export async function loadTerms(): Promise<Term[]> {
  const entries = await getCollection('glossary');
  return entries
    .map(({ id, data }) => ({ id, ...data }))
    .sort((a, b) => a.term.localeCompare(b.term, 'en'));
}

/** Every rule, checked, in reading order. */
export async function loadRules(): Promise<Rule[]> {
  const entries = await getCollection('rules');
  const termIds = (await loadTerms()).map(({ id }) => id);
  checkRules(entries, termIds);
  return CHAPTERS.flatMap((chapter) =>
    chapter.rules.flatMap((id) =>
      entries
        .filter((entry) => entry.id === id)
        .map((entry) => ({ ...entry.data, id, chapter, entry })),
    ),
  );
}
