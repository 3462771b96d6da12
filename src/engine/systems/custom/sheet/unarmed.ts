import { msg, type Label } from '../../../../text/translate';
import type { Wielded } from '../game';

const UNARMED = msg('Unarmed');

/** What a fighter who has no weapon attacks with. Scripts and saved fights hold this name, so it is never translated. */
export const NO_WEAPON: Wielded = { name: UNARMED.word };

export function weaponLabel({ name }: Wielded): Label {
  return name === NO_WEAPON.name ? UNARMED : name;
}
