import { element } from '../elements.ts';

// Screen readers miss text that arrives together with its live region.
const SETTLE_MS = 100;

const region = element('div', { id: 'announcer', className: 'sr', role: 'status' });

export function announce(text: string): void {
  region.textContent = '';
  document.body.append(region);
  setTimeout(() => (region.textContent = text), SETTLE_MS);
}
