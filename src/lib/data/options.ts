/** The rulings that a table can switch. The first value of each is the default. */
export const OPTIONS = {
  crewDamage: {
    rule: 'crew-in-a-crash',
    label: 'Crew damage in a crash',
    values: { scaled: 'Scaled like their vehicle', rolled: 'The dice as rolled' },
  },
  chaseBonus: {
    rule: 'chase-round',
    label: 'The faster side’s bonus',
    values: { points: 'In points', feet: 'In feet' },
  },
  equalSpeed: {
    rule: 'chase-round',
    label: 'A chase at equal speeds',
    values: { stalemate: 'Stalemate', edge: 'Winner gains 10 feet' },
  },
} as const;

export type OptionName = keyof typeof OPTIONS;
export type Options = { [Name in OptionName]: keyof (typeof OPTIONS)[Name]['values'] };

export const DEFAULT_OPTIONS: Options = {
  crewDamage: 'scaled',
  chaseBonus: 'points',
  equalSpeed: 'stalemate',
};
