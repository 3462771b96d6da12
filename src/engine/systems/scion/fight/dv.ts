import { msg } from '../../../../text/translate';
import type { Fight, Fighter } from '../../../fight/fight';
import type { Scion } from '../game';
import { dodgeDv, parryDv, type Parry } from '../sheet/defense';
import { plus, type Figure } from '../sheet/figure';
import { ACTION_LABELS, lingering } from './turn';

const TWO_ON_ONE = msg('Attacked twice');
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

export function currentDodge(fight: Fight<Scion>, fighter: Fighter<Scion>): Figure {
  return current(fight, fighter, dodgeDv(fight.rules, fighter));
}

export function currentParry(fight: Fight<Scion>, fighter: Fighter<Scion>, parry?: Parry): Figure {
  return current(fight, fighter, parryDv(fight.rules, fighter, parry));
}

/** The command that answers with the higher DV, and that DV. */
export function bestDefense(fight: Fight<Scion>, fighter: Fighter<Scion>): ['dodge' | 'parry', number] {
  const [dodge, parry] = [currentDodge(fight, fighter).value, currentParry(fight, fighter).value];
  return parry > dodge ? ['parry', parry] : ['dodge', dodge];
}
