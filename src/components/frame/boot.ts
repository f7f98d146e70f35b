import { minifySync } from 'vite';
import { storageKey } from '../../browser/preferences.ts';
import { settleVersions, type Settings } from '../../browser/versions/settle.ts';
import { BY_THE_BOOK, OPTION_NAMES, OPTIONS } from '../../lib/data/options.ts';

const theme =
  `{let r=document.documentElement;r.classList.add("js");` +
  `try{r.dataset.theme=localStorage["${storageKey('theme')}"]||""}catch{}}`;

const settle = minifySync('settle.js', `(${settleVersions})(SETTINGS)`).code;

/** Runs before first paint, so neither the theme nor another table's rule flashes. */
export function bootScript(takesInputs: boolean): string {
  const settings: Settings = {
    values: Object.fromEntries(
      OPTION_NAMES.map((name) => [name, Object.keys(OPTIONS[name].values)]),
    ),
    implied: takesInputs ? Object.keys(BY_THE_BOOK) : [],
    storagePrefix: storageKey(''),
  };
  return theme + settle.replace('SETTINGS', JSON.stringify(settings));
}

/** Hides each element of `html` unless `<html data-versions>` has every word of its `data-when`. */
export function versionStyles(html: string): string {
  const words = new Set(html.match(/(?<= data-when=")[^"]+/g)?.flatMap((when) => when.split(' ')));
  const selectors = [...words].map(
    (word) => `html:not([data-versions~=${word}]) [data-when~=${word}]`,
  );
  return words.size > 0 ? `${selectors.sort().join()}{display:none!important}` : '';
}
