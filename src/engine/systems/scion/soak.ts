import { word } from '../../../text/translate';
import type { Ruleset } from '../../ruleset';
import { wornArmor, type Standing } from '../../sheet/standing';
import { traitTerm } from '../../sheet/traits';
import { epicDots, epicTerm } from './epic';
import { adjustments, figure, halve, plus, type Figure } from './figure';
import type { DamageKind, Means, Scion } from './game';
import { remembered } from './remember';
import { localName } from './traits';

type Harm = Pick<Means, 'type'> & Partial<Pick<Means, 'piercing' | 'kind'>>;

const PIERCED = word('Pierced armor');

const naturalSoak = remembered((rules, character): Readonly<Record<DamageKind, Figure>> => {
  const stamina = traitTerm(rules, character, localName('Stamina'));
  const epic = epicTerm(rules, character, 'stamina');
  return {
    bashing: figure([], 'up', [stamina, epic]),
    lethal: figure([stamina], rules.get('half-rounding'), [epic]),
    aggravated: figure([], 'up', [{ label: epic.label, value: epicDots(rules, character, 'stamina'), unit: 'bonus' }]),
  };
});

export function soakOf(rules: Ruleset<Scion>, standing: Standing<Scion>, { type, piercing, kind }: Harm): Figure {
  const terms = adjustments(rules, standing, 'soak');
  const armor = wornArmor(standing);
  if (armor) {
    const value = armor.soak?.[type === 'bashing' ? 'bashing' : 'lethal'] ?? 0;
    terms.unshift(
      piercing && !(armor.bulletproof && kind === 'firearm')
        ? { label: PIERCED, value: halve(value, rules.get('half-rounding')), unit: 'bonus' }
        : { label: armor.name, value, unit: 'bonus' },
    );
  }
  return plus(naturalSoak(rules, standing.character)[type], terms);
}
