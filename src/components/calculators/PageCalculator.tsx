import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { toolHref } from '../../browser/addresses.ts';
import { reportFailedLoad } from '../../browser/loading.ts';
import { readPreference } from '../../browser/preferences.ts';
import { showVersion } from '../../browser/versions/in-force.ts';
import type { OptionName, Options } from '../../lib/data/options.ts';
import type { ToolName } from '../../lib/data/tools.ts';
import { linkTo, nextSteps, repairs } from '../../lib/tools/shell/next.ts';
import { NO_ROLLS } from '../../lib/tools/shell/rolls.ts';
import { openLink, type Session } from '../../lib/tools/shell/session.ts';
import type { AnyTool, NextStep } from '../../lib/tools/shell/tool.ts';
import { Calculator } from './Calculator.tsx';
import type { Applied, Garage } from './garage.ts';
import type { Choice } from './ResultBar.tsx';
import { useCalculator, type CalculatorState } from './use-calculator.ts';
import { useEntryFold } from './use-entry-fold.ts';
import { useRules } from './use-rules.ts';

export interface Props {
  name: ToolName;
  tool: AnyTool;
  preset: Record<string, string>;
  /** The options of the server's HTML, if the first render has to match it. `start` follows. */
  served: Options | undefined;
  /** What only the browser knows. */
  start?: Session;
  onChange?: (state: CalculatorState, byUser: boolean) => void;
}

/** Long enough for a slow phone to put a link's result on screen first. */
const ODDS_AFTER_MS = 50;

/** Only a GM with a saved campaign pays for the code that reads one. */
function useGarage({ effects }: AnyTool): Garage | undefined {
  const [garage, setGarage] = useState<Garage>();
  useEffect(() => {
    if (!effects || !readPreference('campaign')) return;
    import('./garage.ts').then(({ watchGarage }) => watchGarage(setGarage), reportFailedLoad);
  }, []);
  return garage;
}

/** A calculator on a tool, rule or chapter page. */
export function PageCalculator(props: Props): JSX.Element {
  const { name, tool, preset, start, onChange } = props;
  const [served, setServed] = useState(props.served);
  const hydrating = served !== undefined;
  const [touched, setTouched] = useState(false);
  const [applied, setApplied] = useState<Applied>();
  const [resultFirst, setResultFirst] = useState(!hydrating);
  useEffect(() => void setTimeout(setResultFirst, ODDS_AFTER_MS, false), []);
  const garage = useGarage(tool);
  const state = useCalculator(tool, {
    start: () => (!hydrating && start) || openLink('', preset),
    rules: useRules(served),
    // Once applied, the result stays as it was worked out, and can't be applied twice.
    saved: (applied ?? garage)?.machines,
    resultFirst,
    onChange() {
      setTouched(true);
      setApplied(undefined);
    },
  });
  const folds = { fields: useEntryFold(`${name}:fields`), details: useEntryFold(name) };
  const isBound = state.fields.some(({ name }) => name in state.bound);
  const ready = !hydrating && (!isBound || garage !== undefined || !readPreference('campaign'));

  useLayoutEffect(() => {
    if (hydrating && start) state.restore(start);
    setServed(undefined);
  }, []);
  useLayoutEffect(() => {
    // Dice that have been applied don't come back after a reload, to be applied again.
    const session = applied ? { ...state.session, rolls: NO_ROLLS } : state.session;
    if (ready) onChange?.({ ...state, session }, touched);
  }, [ready, state.session, state.query, applied]);

  // An option belongs to the whole page, whose text follows it too.
  const setField: CalculatorState['setField'] = (field, text) => {
    if (field.pinned && text) showVersion(field.name as OptionName, text);
    state.setField(field, field.pinned ? undefined : text);
  };
  const apply = (): void => setApplied(garage?.apply(name, state, setApplied));
  const canApply = isBound && !applied;
  // A saved machine goes on only once its result is applied, and a link could carry only a copy.
  const choiceOf = (step: NextStep): Choice[] => {
    if (!step.tool) return [[step.label, () => state.moveOn(step.params)]];
    return isBound ? [] : [[step.label, `${toolHref(step.tool)}?${linkTo(step, state.rules)}`]];
  };
  const [onward = [], asides = []] = [nextSteps, repairs].map((stepsAfter) =>
    state.done && !canApply ? stepsAfter(tool, state).flatMap(choiceOf) : [],
  );

  return (
    <Calculator
      scope={name}
      page={name}
      state={{ ...state, setField }}
      {...{ ready, folds, onward, asides }}
      onApply={canApply ? apply : undefined}
    >
      {applied && (
        <div class="row" role="alert">
          <small>{applied.notice}</small>
          {applied.choices.map(([label, onClick]) => (
            <button key={label} type="button" class="plain" onClick={onClick}>
              {label}
            </button>
          ))}
        </div>
      )}
    </Calculator>
  );
}
