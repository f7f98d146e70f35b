import type { SavedMachine } from '../../lib/tools/shell/saved.ts';
import type { CalculatorState } from './use-calculator.ts';
export interface Garage {
  machines: SavedMachine[];
  apply(state: CalculatorState): string;
}
export function watchGarage(onChange: (garage: Garage) => void): void {
  void onChange;
}
