import { loadRules, loadTerms } from '../content/rules.ts';
import { TOOLS } from '../lib/data/tools.ts';
import type { Catalog } from '../lib/search/entries.ts';

/** Everything that search can find. */
export async function GET(): Promise<Response> {
  const rules = (await loadRules()).map(({ id, title, answer, chapter, aliases, tool }) => ({
    id,
    path: `rules/${id}/`,
    title,
    answer,
    label: chapter.title,
    aliases,
    tool: tool && `tools/${tool}/`,
  }));
  const tools = Object.entries(TOOLS).map(([name, { title, summary }]) => ({
    path: `tools/${name}/`,
    title,
    answer: summary,
    label: 'Calculator',
  }));
  const terms = (await loadTerms()).map(({ id, term, definition }) => ({
    path: `glossary/#${id}`,
    title: term,
    answer: definition,
    label: 'Glossary',
  }));
  return Response.json({ rules, extras: [...tools, ...terms] } satisfies Catalog);
}
