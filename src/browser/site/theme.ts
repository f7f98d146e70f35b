import { writePreference } from '../preferences.ts';

export function switchTheme(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia('(prefers-color-scheme:dark)').matches ? 'dark' : 'light';
  const next = (dataset.theme || system) === 'dark' ? 'light' : 'dark';
  // Switching back to the system's theme follows the system again.
  dataset.theme = next === system ? '' : next;
  writePreference('theme', dataset.theme);
}
