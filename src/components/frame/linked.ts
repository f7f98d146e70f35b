import { VERSIONS } from '../../content/versions.ts';

const PAIRS = VERSIONS.map((version) => version.replace('-', '=')).join('|');

/** What a page's HTML already answers: options, and what chat apps add to a link. */
const ANSWERED = RegExp(`\\b(${PAIRS}|amp)\\b|(utm_\\w+|\\w+clid)=[\\w.+-]*|#[\\w-]*$`, 'gi');

/**
 * An expression for an inline script. If the address asks for anything more, it marks the page as
 * `linked`, which hides what a script is about to replace, and is true.
 */
export const MARK_IF_LINKED =
  `location.search&&/\\w/.test((location.search+location.hash).replace(${ANSWERED},""))` +
  '&&document.documentElement.classList.toggle("linked")';
