import { act, change, currentState, subscribe } from '../../browser/campaign-store.ts';
import { applyResult, savedMachines } from '../../lib/campaign/apply.ts';
import { undo } from '../../lib/campaign/history.ts';
import type { SavedMachine } from '../../lib/tools/shell/saved.ts';
import type { CalculatorState } from './use-calculator.ts';

/** The GM screen's machines, for a calculator on any other page. */
export interface Garage {
  machines: SavedMachine[];
  /** Says what became of the result, and offers the way back while it is still the last step. */
  apply: (state: CalculatorState) => { notice: string; undo?: () => void };
}

const apply: Garage['apply'] = ({ tool, result, input, bound, verdict, lines }) => {
  const effects = tool.effects?.(result, input) ?? { machines: {} };
  const text = verdict?.headline ?? '';
  const refusal = act(applyResult(effects, bound, text, lines));
  if (refusal) return { notice: refusal };
  const { save, fault } = currentState();
  return {
    notice: fault
      ? `Not saved: the browser’s storage is full or blocked. ${text}`
      : `On the GM screen: ${text}`,
    undo: () => change((latest) => (latest === save ? undo(latest) : latest)),
  };
};

export function watchGarage(onChange: (garage: Garage) => void): void {
  const report = ({ save } = currentState()): void =>
    onChange({ machines: savedMachines(save.campaign), apply });
  subscribe(report);
  report();
}
