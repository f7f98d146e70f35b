import { href } from '../../browser/addresses.ts';
import { SWITCHED } from '../../content/versions.ts';
import { CHAPTERS, type Chapter, type RuleId } from '../../lib/data/chapters.ts';
import { DEFAULT_OPTIONS, type Options } from '../../lib/data/options.ts';
import { TOOL_NAMES, type ToolName } from '../../lib/data/tools.ts';
import { partsOf, type Version } from '../../lib/data/versions.ts';

export const SITE_NAME = 'Infernal Road Rules';

/** Where a page sits in the site. */
export interface PagePlace {
  /** Below the base path, as `href` takes it. */
  path: string;
  /** The first part of the path. Chapters count as `rules`. */
  section: string;
  /** The chapter being read, or the rule's own. */
  chapter?: Chapter;
  rule?: RuleId;
  /** On a rule's page for a switched option. */
  version?: Version;
  /** What it shows without JavaScript. */
  options: Options;
  tool?: ToolName;
}

export function placeOf(url: URL): PagePlace {
  const parts = url.pathname.slice(href().length).split('/').filter(Boolean);
  const [first = '', name, last] = parts;
  const isRule = (id: RuleId) => first === 'rules' && id === name;
  const chapter = CHAPTERS.find(({ id, rules }) => id === first || rules.some(isRule));
  const version = SWITCHED.find((version) => version === last);
  return {
    path: parts.map((part) => `${part}/`).join(''),
    section: chapter ? 'rules' : first,
    chapter,
    rule: chapter?.rules.find(isRule),
    version,
    options: { ...DEFAULT_OPTIONS, ...(version && Object.fromEntries([partsOf(version)])) },
    tool: TOOL_NAMES.find((tool) => first === 'tools' && tool === name),
  };
}
