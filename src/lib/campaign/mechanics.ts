import { valueText } from '../links/fields.ts';
import { readRepair, tool as repairTool } from '../tools/repair.ts';
import type { AnyTool } from '../tools/shell/tool.ts';
import { namesById } from './edit.ts';
import { repairBonus } from './party.ts';
import { isAlive } from './roster.ts';
import type { Campaign, Side } from './schema.ts';

/** The repair calculator, with a side's characters to choose a mechanic from. */
export function repairBy(campaign: Campaign, side: Side): AnyTool {
  // Whoever is at the helm can't make repairs, so drivers are suggested last.
  const hands = campaign.characters
    .filter((character) => character.side === side && isAlive(character))
    .sort((a, b) => Number(a.drives) - Number(b.drives) || b.tools - a.tools);
  return {
    ...repairTool,
    read(form, options) {
      const choices = { ...namesById(hands), other: 'Someone else' };
      const who = form
        .when(hands.length > 0)
        .with({ secret: true })
        .choice<string>('mechanic', 'Mechanic', hands[0]?.id ?? 'other', choices);
      const mechanic = hands.find(({ id }) => id === who);
      const plan = readRepair(
        form,
        options,
        mechanic &&
          ((job) => ({ bonus: repairBonus(mechanic, job), exhaustion: mechanic.exhaustion })),
      );
      // A link knows nothing of the party, so it has to carry the mechanic's figures and the parts.
      const parts = side === 'party' ? campaign.supplies.parts : null;
      for (const field of form.fields) {
        if (['bonus', 'mechanicExhaustion'].includes(field.name)) field.pinned = true;
        if (field.name === 'parts')
          Object.assign(field, { text: valueText(parts), pinned: parts !== null, hidden: true });
      }
      return { ...plan, parts };
    },
  };
}
