/** Something that search can find. */
export interface Entry {
  /** Below the base path. */
  path: string;
  title: string;
  /** One line, shown with the result. */
  answer: string;
  /** Shown beside the title: a rule's chapter, "Calculator" or "Glossary". */
  label: string;
}

export interface RuleEntry extends Entry {
  id: string;
  aliases: string[];
  /** The path of its calculator. */
  tool?: string;
}

export interface Catalog {
  rules: RuleEntry[];
  /** Calculators and glossary terms. */
  extras: Entry[];
}

/** A rule's title, and its id, which is often the one word that people know it by. */
export const namesOf = (rule: RuleEntry): string[] => [rule.title, rule.id];

export const phrasesOf = (rule: RuleEntry): string[] => [...namesOf(rule), ...rule.aliases];
