import { CHAPTERS, RULE_IDS, type RuleId } from '../lib/data/chapters.ts';

const FOLDER = 'src/content/rules';
const LISTING = 'src/lib/data/chapters.ts';

const PLACES = CHAPTERS.flatMap((chapter) =>
  chapter.rules.map((id) => ({ id, path: `${chapter.id}/${id}.mdx` })),
);

/** Each id has one place, so a second file with that id is refused wherever it is. */
export function ruleIdOf(path: string): RuleId {
  const name = path.replace(/^.*\/|\.mdx$/g, '');
  const [place, again] = PLACES.filter(({ id }) => id === name);
  if (!place) throw new Error(`${FOLDER}/${path}: add "${name}" to a chapter in ${LISTING}.`);
  if (again) throw new Error(`${LISTING}: the id "${name}" is listed twice.`);
  if (place.path !== path) {
    throw new Error(`${FOLDER}/${path}: the id "${name}" belongs to ${FOLDER}/${place.path}.`);
  }
  return place.id;
}

/** Throws unless every listed rule has its file, and every link in the text leads somewhere. */
export function checkRules(
  rules: readonly { id: string; body?: string }[],
  termIds: readonly string[],
): void {
  const targets: Record<string, readonly string[]> = { rule: RULE_IDS, term: termIds };
  const problems = PLACES.flatMap(({ id, path }) => {
    const rule = rules.find((candidate) => candidate.id === id);
    if (!rule) return [`${FOLDER}/${path} is missing, though ${LISTING} lists it.`];
    return [...(rule.body ?? '').matchAll(/\]\((rule|term):([^)]*)\)/g)]
      .map(([, kind = '', target = '']) => ({ kind, target, known: targets[kind] ?? [] }))
      .filter(({ target, known }) => !known.includes(target))
      .map(
        ({ kind, target, known }) =>
          `${FOLDER}/${path}: unknown ${kind} "${target}". Use one of: ${known.join(', ')}.`,
      );
  });
  if (problems.length > 0) throw new Error(problems.join('\n'));
}
