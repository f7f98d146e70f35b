import { render } from 'preact';
import { Screen } from './Screen.tsx';
import { loadCalculators } from './use-screen-controls.tsx';

const root = document.getElementById('screen') as HTMLElement;
root.replaceChildren();
render(<Screen />, root);

// The first touch is a head start on the first calculator.
for (const type of ['pointerdown', 'focusin']) {
  root.addEventListener(type, () => void loadCalculators(), { once: true });
}
