import { hydrate, render } from 'preact';
import { optionsInForce, showVersion } from '../../browser/versions/in-force.ts';
import type { ToolName } from '../../lib/data/tools.ts';
import { holds, type Version } from '../../lib/data/versions.ts';
import { openLink, receive, withParams, type Session } from '../../lib/tools/shell/session.ts';
import type { AnyTool } from '../../lib/tools/shell/tool.ts';
import '../ui/direction.ts';
import { keepTrueInTranslation } from '../ui/translation.ts';
import { keepPlace, linkedQuery, remembered } from './address.ts';
import { PageCalculator } from './PageCalculator.tsx';
import { typedEarly } from './typed-early.ts';
import type { CalculatorState } from './use-calculator.ts';

/** Hands a link's options to the page, which holds them from then on. */
function received(tool: AnyTool, link: Session): Session {
  const shown = optionsInForce();
  const { session, rules } = receive(tool, link, shown);
  for (const name of tool.options ?? [])
    if (rules[name] !== shown[name]) showVersion(name, rules[name]);
  return session;
}

/** Whether the server's example shows. A link hides it, as does a switch after it was used. */
function isOnShow(root: HTMLElement): boolean {
  const when = (root.dataset.when?.split(' ') ?? []) as Version[];
  return !root.closest('.linked') && when.every((version) => holds(version, optionsInForce()));
}

export function mount(name: ToolName, tool: AnyTool): void {
  const root = document.querySelector(`[data-tool="${name}"]`) as HTMLElement;
  const preset = JSON.parse(root.dataset.preset ?? '{}') as Record<string, string>;
  const place = { name, preset, fold: root.closest('details') };

  const early = typedEarly(root.querySelector('form'));
  const kept =
    remembered(place) ?? received(tool, openLink(linkedQuery(place), { ...preset, ...early }));
  const start = withParams(kept, early);
  const keep = keepPlace(place);
  const onChange = (state: CalculatorState, byUser: boolean): void =>
    keep(state, byUser || Object.keys(early).length > 0);

  // Working out a hidden example again would only delay the answer.
  const served = place.fold || !isOnShow(root) ? undefined : optionsInForce();
  delete root.dataset.when;
  if (!served) root.replaceChildren();
  (served ? hydrate : render)(
    <PageCalculator {...{ name, tool, preset, served, start, onChange }} />,
    root,
  );
  root.dispatchEvent(new Event('mounted', { bubbles: true }));
  keepTrueInTranslation(root);
}
