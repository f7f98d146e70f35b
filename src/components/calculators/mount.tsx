import { hydrate } from 'preact';
import { savedOptions } from '../../browser/options.ts';
import { DEFAULT_OPTIONS } from '../../lib/data/options.ts';
import type { ToolName } from '../../lib/data/tools.ts';
import { openLink, withoutSecrets } from '../../lib/tools/shell/session.ts';
import type { AnyTool } from '../../lib/tools/shell/tool.ts';
import { PageCalculator } from './PageCalculator.tsx';

/** What was typed into the server's HTML while the script was still on its way. */
function typedEarly(form: HTMLFormElement | null): Record<string, string> {
  if (!form) return {};
  const untouched = form.cloneNode(true) as HTMLFormElement;
  untouched.reset();
  const [now, before] = [new FormData(form), new FormData(untouched)];
  const text = (data: FormData, name: string) => (data.has(name) ? data.getAll(name).join() : '0');
  const changed = [...now.keys(), ...before.keys()].filter(
    (name) => text(now, name) !== text(before, name),
  );
  return Object.fromEntries(changed.map((name) => [name, text(now, name)]));
}

/** A chapter has several calculators, so its address names the one that it speaks for. */
export function mount(root: HTMLElement, tool: AnyTool, inChapter: boolean): void {
  const name = root.dataset.tool as ToolName;
  const preset = JSON.parse(root.dataset.preset ?? '{}') as Record<string, string>;

  const mine = !inChapter || new URLSearchParams(location.search).get('tool') === name;
  const options = savedOptions();
  const early = typedEarly(root.querySelector('form'));
  const session = withoutSecrets(
    tool,
    openLink(mine ? location.search : '', { ...preset, ...early }),
    options,
  );
  const ownOptions = JSON.stringify(options) !== JSON.stringify(DEFAULT_OPTIONS);
  const touched = Object.keys(early).length > 0 || (ownOptions && !inChapter && !location.search);

  const onQuery = (query: string): void => {
    const address = inChapter
      ? `?tool=${name}&${query}#tool-${name}`
      : query && `?${query}${location.hash}`;
    history.replaceState(history.state, '', address || location.pathname);
  };
  hydrate(
    <PageCalculator {...{ name, tool, preset, onQuery }} start={{ session, options, touched }} />,
    root,
  );
}
