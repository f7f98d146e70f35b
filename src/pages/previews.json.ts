import { getCollection } from 'astro:content';
import type { Previews } from '../browser/site/preview.ts';

export async function GET(): Promise<Response> {
  const rules = (await getCollection('rules')).map(({ id, data: { title, answer, facts } }) => [
    id,
    { title, text: answer, facts },
  ]);
  const terms = (await getCollection('glossary')).map(({ id, data }) => [
    id,
    { title: data.term, text: data.definition, facts: [] },
  ]);
  const previews: Previews = { rules: Object.fromEntries(rules), terms: Object.fromEntries(terms) };
  return Response.json(previews);
}
