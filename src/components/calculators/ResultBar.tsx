import type { ComponentChildren, JSX } from 'preact';
import { notation } from '../../lib/dice/pool.ts';
import type { CalculatorState } from './use-calculator.ts';

interface Props {
  state: CalculatorState;
  headline: string;
  onApply: (() => void) | undefined;
  children: ComponentChildren;
}

/** The answer and the next tap, kept in view however far the form is scrolled. */
export function ResultBar({ state, headline, onApply, children }: Props): JSX.Element {
  const { prompts, done, verdict, forecast } = state;
  const problems = [
    ...state.problems,
    ...prompts.flatMap(({ roll, problem }) =>
      problem ? `${roll.label} (roll.${roll.name}): ${problem}.` : [],
    ),
  ];
  const next = prompts.find(({ waiting }) => waiting)?.roll;
  const begun = prompts.some(({ waiting }) => !waiting);
  const applies = done && onApply;
  return (
    <div class="bar">
      <div>
        <p role="alert" class="problem">
          {problems.slice(0, 3).join(' ')}
        </p>
        <p role="status">
          {!problems.length && headline}
          {!problems.length && !verdict && forecast?.danger && (
            <small class="problem">{forecast.danger}</small>
          )}
          {!problems.length && next && begun && (
            <small>
              Next: {next.label}, {notation(next.pool)}
            </small>
          )}
        </p>
        {children}
      </div>
      <div>
        {prompts.length > 0 && (
          <button
            type="button"
            class={done ? 'button' : 'button primary'}
            disabled={problems.length > 0}
            onClick={state.roll}
          >
            {done ? 'Roll again' : begun ? 'Roll the rest' : 'Roll'}
          </button>
        )}
        {applies && (
          <button type="button" class="button primary" onClick={onApply}>
            Apply
          </button>
        )}
      </div>
    </div>
  );
}
