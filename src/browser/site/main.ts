import '../offline.ts';
import { writePreference } from '../preferences.ts';

document.getElementById('theme')?.addEventListener('click', () => {
  const { dataset } = document.documentElement;
  const system = matchMedia('(prefers-color-scheme:dark)').matches ? 'dark' : 'light';
  const next = (dataset.theme || system) === 'dark' ? 'light' : 'dark';
  // Switching back to the system's theme follows the system again.
  writePreference('theme', (dataset.theme = next === system ? '' : next));
});
