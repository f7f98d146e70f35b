import type { JSX } from 'preact';
import { chooseBrokenWeapon, endBoost, setRighted } from '../../lib/campaign/conditions.ts';
import { FLARE_DAMAGE, MISHAPS } from '../../lib/data/mishaps.ts';
import { notation } from '../../lib/dice/pool.ts';
import { brokenWeapons, isImmobilized, isWrecked, type Machine } from '../../lib/rules/machine.ts';
import { RuleLink } from '../ui/Working.tsx';
import { useControls } from './controls.ts';

interface Props {
  machine: Machine;
  /** Left out for a card that is only being looked at. */
  actions?: { id: string; repair: (preset: Record<string, string>) => void };
}

/** A machine's active mishaps, and anything else that the GM must remember each turn. */
export function Troubles({ machine, actions }: Props): JSX.Element {
  const { act } = useControls();
  const button = (label: string, about: string, onClick: (id: string) => void) =>
    actions && (
      <button
        type="button"
        class="button"
        aria-label={`${label}: ${about}`}
        onClick={() => onClick(actions.id)}
      >
        {label}
      </button>
    );
  const righted = (about: string) => button('Righted', about, (id) => act(setRighted(id)));
  const broken = brokenWeapons(machine);

  const weapon = (slot: number) => (
    <select
      aria-label="The weapon that is out"
      value={slot}
      disabled={!actions}
      onChange={(event) =>
        actions && act(chooseBrokenWeapon(actions.id, slot, Number(event.currentTarget.value)))
      }
    >
      {machine.weapons.map(
        (name, at) =>
          (at === slot || at >= broken) && (
            <option key={at} value={at}>
              {name}
            </option>
          ),
      )}
    </select>
  );

  return (
    <ul class="troubles">
      {machine.mishaps.map((id, index) => {
        const { name, effect, repair } = MISHAPS[id];
        const earlier = machine.mishaps.slice(0, index).filter((other) => other === id).length;
        return (
          <li key={index}>
            <div>
              <RuleLink rule={id} text={name} /> {effect}{' '}
              {id === 'weapon-malfunction' && weapon(earlier)}
              {id === 'engine-flare' && (
                <strong>
                  At the start of each turn aboard:{' '}
                  <button
                    type="button"
                    class="button"
                    data-dice={`${FLARE_DAMAGE.count},${FLARE_DAMAGE.sides},0`}
                  >
                    {notation(FLARE_DAMAGE)}
                  </button>
                </strong>
              )}
              {id === 'locked-steering' && (
                <strong>At the start of its turn: it can’t turn.</strong>
              )}
            </div>
            {repair
              ? button('Repair', name, () => {
                  // A repair brings back the last weapon in the list of those that are out.
                  if (actions && id === 'weapon-malfunction')
                    act(chooseBrokenWeapon(actions.id, earlier, broken - 1));
                  actions?.repair({ job: 'mishap', mishap: id });
                })
              : righted(name)}
          </li>
        );
      })}
      {machine.prone && !machine.mishaps.includes('flip') && (
        <li>
          <div>
            <RuleLink rule="falling" text="Prone" /> Speed 0 until it is righted.
          </div>
          {righted('prone')}
        </li>
      )}
      {machine.boosted && (
        <li>
          <div>
            <RuleLink rule="ichor-boost" text="Boosted" /> Double speed until its next turn starts.
          </div>
          {button('Ended', 'boost', (id) => act(endBoost(id)))}
        </li>
      )}
      {machine.class === 'copter' &&
        isImmobilized(machine) &&
        !isWrecked(machine) &&
        !machine.prone && (
          <li>
            <div>
              <RuleLink rule="light-vehicles" text="Falling" /> An immobilized copter falls, from a
              height that the GM gives.
            </div>
          </li>
        )}
    </ul>
  );
}
