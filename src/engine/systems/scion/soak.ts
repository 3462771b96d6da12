import { msg } from '../../../text/translate';
import type { Ruleset } from '../../ruleset';
import { wornArmor, type CharacterState } from '../../sheet/state';
import { traitTerm } from '../../sheet/traits';
import { epicDots, epicTerm } from './epic';
import { adjustments, figure, halve, plus, type Figure } from './figure';
import type { DamageKind, AttackProfile, Scion } from './game';
import { remembered } from './remember';
import { localName } from './traits';

type Harm = Pick<AttackProfile, 'type'> & Partial<Pick<AttackProfile, 'piercing' | 'kind'>>;

const PIERCED = msg('Pierced armor');

const naturalSoak = remembered((rules, character): Readonly<Record<DamageKind, Figure>> => {
  const stamina = traitTerm(rules, character, localName('Stamina'));
  const epic = epicTerm(rules, character, 'stamina');
  return {
    bashing: figure([], 'up', [stamina, epic]),
    lethal: figure([stamina], rules.get('half-rounding'), [epic]),
    aggravated: figure([], 'up', [{ label: epic.label, value: epicDots(rules, character, 'stamina'), unit: 'bonus' }]),
  };
});

export function soakOf(rules: Ruleset<Scion>, state: CharacterState<Scion>, { type, piercing, kind }: Harm): Figure {
  const terms = adjustments(rules, state, 'soak');
  const armor = wornArmor(state);
  if (armor) {
    const value = armor.soak?.[type === 'bashing' ? 'bashing' : 'lethal'] ?? 0;
    terms.unshift(
      piercing && !(armor.bulletproof && kind === 'firearm')
        ? { label: PIERCED, value: halve(value, rules.get('half-rounding')), unit: 'bonus' }
        : { label: armor.name, value, unit: 'bonus' },
    );
  }
  return plus(naturalSoak(rules, state.character)[type], terms);
}
