/** The dark theme of base.css, which an image cannot read. */
export const COLORS = {
  iron: '#131110',
  line: '#3a332e',
  text: '#efe7dc',
  soft: '#b5a99b',
  ember: '#ff8a4a',
} as const;
