import { msg } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import { isHeld } from '../../../effects/hold';
import { preventer } from '../../../effects/prevention';
import type { Fight, Fighter } from '../../../fight/fight';
import type { AttackProfile, Scion } from '../game';
import { dodgeDv, parryDv, resistanceDv, type Parry } from '../sheet/defense';
import { plus, type Figure } from '../sheet/figure';
import { ACTION_LABELS, lingering } from './turn';

const TWO_ON_ONE = msg('Attacked twice');
const HELD = msg('Held');
const NO_DV: Figure = {
  value: 0,
  halved: [],
  half: 0,
  added: [{ label: ACTION_LABELS.inactive, value: 0, unit: 'bonus' }],
};

export function isInactive(fight: Fight<Scion>, fighter: Fighter<Scion>): boolean {
  return lingering(fight, fighter) === 'inactive';
}

/** A DV under the penalty of the fighter's last action, and against the blow that it has to answer, if any. */
function current(fight: Fight<Scion>, fighter: Fighter<Scion>, dv: Figure): Figure {
  const action = lingering(fight, fighter);
  if (action === 'inactive') return NO_DV;
  const blow = fight.board.blows[0];
  const drop = blow?.target === fighter.id ? blow.drop : 0;
  if (action === null && drop === 0) return dv;
  return plus(dv, [
    { label: action ? ACTION_LABELS[action] : '', value: action ? 0 - fighter.status.penalty : 0, unit: 'bonus' },
    { label: TWO_ON_ONE, value: 0 - drop, unit: 'bonus' },
  ]);
}

/** Dodging and parrying take a free body. */
function bodily(fight: Fight<Scion>, fighter: Fighter<Scion>, dv: Figure): Figure {
  const { rules } = fight;
  const free = current(fight, fighter, dv);
  if (!isHeld(rules, fighter) || isInactive(fight, fighter)) return free;
  const value = prepared(rules, fighter).formula('held-dv', { dv: free.value }) - free.value;
  return plus(free, [{ label: HELD, value, unit: 'bonus' }]);
}

export function currentDodge(fight: Fight<Scion>, fighter: Fighter<Scion>): Figure {
  return bodily(fight, fighter, dodgeDv(fight.rules, fighter));
}

export function currentParry(fight: Fight<Scion>, fighter: Fighter<Scion>, parry?: Parry): Figure {
  return bodily(fight, fighter, parryDv(fight.rules, fighter, parry));
}

export function currentResistance(fight: Fight<Scion>, fighter: Fighter<Scion>, resistedBy: string): Figure {
  return current(fight, fighter, resistanceDv(fight.rules, fighter, resistedBy));
}

/** The command that answers an attack with the highest DV, and that DV. */
export function bestDefense(
  fight: Fight<Scion>,
  fighter: Fighter<Scion>,
  { resistedBy }: Pick<AttackProfile, 'resistedBy'> = {},
): ['dodge' | 'parry' | 'resist' | 'take', number] {
  if (preventer(fight.rules, fighter, 'defend')) return ['take', 0];
  if (resistedBy !== undefined) return ['resist', currentResistance(fight, fighter, resistedBy).value];
  const [dodge, parry] = [currentDodge(fight, fighter).value, currentParry(fight, fighter).value];
  return parry > dodge ? ['parry', parry] : ['dodge', dodge];
}
