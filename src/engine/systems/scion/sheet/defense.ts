import { msg } from '../../../../text/translate';
import type { Term } from '../../../dice/check';
import type { Ruleset } from '../../../ruleset';
import { adjustments } from '../../../sheet/plan';
import { remembered } from '../../../sheet/remember';
import { wornArmor, type CharacterState } from '../../../sheet/state';
import { score, traitTerm } from '../../../sheet/traits';
import type { AttackProfile, DamageKind, Scion } from '../game';
import { armsOf, wielding, type Arm } from './arms';
import { epicDots, epicTerm } from './epic';
import { figure, halve, plus, type Figure } from './figure';
import { woundTerm } from './health';
import { localName } from './stats';

export interface Parry {
  readonly arm: Arm;
  readonly bare: Figure;
}

const MOBILITY = msg('Mobility penalty');
const LEGEND_POINT = msg('Legend point');

const bareDodge = remembered((rules: Ruleset<Scion>, character) =>
  figure(
    ['Dexterity', 'Athletics', 'Legend'].map((name) => traitTerm(rules, character, localName(name))),
    'up',
    [epicTerm(rules, character, 'dexterity')],
  ),
);

/** The weapons that can parry, the best first. Bare hands always can. */
export const parriesOf = remembered((rules: Ruleset<Scion>, character): readonly Parry[] =>
  armsOf(rules, character)
    .flatMap((arm) => {
      if (arm.power) return [];
      const { dexterity, ability } = wielding(rules, character, arm.means);
      if (ability.trait !== 'brawl' && ability.trait !== 'melee') return [];
      const defense: Term = { label: arm.means.name, value: arm.defense, unit: 'bonus' };
      return [{ arm, bare: figure([dexterity, ability, defense], 'up', [epicTerm(rules, character, 'dexterity')]) }];
    })
    .sort((one, other) => other.bare.value - one.bare.value),
);

function circumstances(rules: Ruleset<Scion>, state: CharacterState<Scion>): Term[] {
  const terms = adjustments(rules, state, 'defense');
  if (rules.get('wounds-lower-dv')) terms.push({ ...woundTerm(rules, state), unit: 'bonus' });
  return terms;
}

export function dodgeDv(rules: Ruleset<Scion>, state: CharacterState<Scion>): Figure {
  const mobility = wornArmor(state)?.['mobility-penalty'] ?? 0;
  return plus(bareDodge(rules, state.character), [
    { label: MOBILITY, value: 0 - mobility, unit: 'bonus' },
    ...circumstances(rules, state),
  ]);
}

/** With the best weapon, unless `parry` says which. */
export function parryDv(
  rules: Ruleset<Scion>,
  state: CharacterState<Scion>,
  parry = parriesOf(rules, state.character)[0],
): Figure {
  return plus(parry?.bare ?? figure([], 'up', []), circumstances(rules, state));
}

/** What one Legend point adds to a DV against one attack. */
export function legendDefense(rules: Ruleset<Scion>, { character }: CharacterState<Scion>): Term {
  const value = halve(score(rules, character, 'athletics'), rules.get('half-rounding'));
  return { label: LEGEND_POINT, value, unit: 'bonus' };
}

type Harm = Pick<AttackProfile, 'type'> & Partial<Pick<AttackProfile, 'piercing' | 'kind'>>;

const PIERCED = msg('Pierced armor');

const naturalSoak = remembered((rules: Ruleset<Scion>, character): Readonly<Record<DamageKind, Figure>> => {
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
