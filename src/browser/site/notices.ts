import { element } from '../elements.ts';
import { announce } from './announce.ts';
import { closeBubble, openBubble } from './bubble.ts';

const CONFIRM_MS = 2500;

function notify(button: HTMLElement, text: string, ...more: Node[]): HTMLElement {
  const message = element('b', {}, text);
  openBubble(button, 'Notice', message, ...more);
  announce(text);
  return message;
}

export function reportCopy(button: HTMLElement, address: string, copied: boolean): void {
  if (copied) {
    const message = notify(button, 'Link copied');
    setTimeout(() => message.isConnected && closeBubble(), CONFIRM_MS);
  } else {
    const shown = element('p', { className: 'address' }, address);
    notify(button, 'Your browser refused to copy. Here is the link:', shown);
  }
}

export function reportUnpinned(button: HTMLElement): void {
  notify(button, 'Pins can’t be saved: your browser’s storage is blocked or full.');
}
