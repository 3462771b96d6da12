import { msg } from '../../../text/translate';
import type { Term } from '../../dice/check';
import type { Ruleset } from '../../ruleset';
import { wornArmor, type CharacterState } from '../../sheet/state';
import { score, traitTerm } from '../../sheet/traits';
import { epicTerm } from './epic';
import { adjustments, figure, halve, plus, type Figure } from './figure';
import type { Scion } from './game';
import { woundTerm } from './health';
import { armsOf, wielding, type Arm } from './means';
import { remembered } from './remember';
import { localName } from './traits';

export interface Parry {
  readonly arm: Arm;
  readonly bare: Figure;
}

const MOBILITY = msg('Mobility penalty');
const LEGEND_POINT = msg('Legend point');

const bareDodge = remembered((rules, character) =>
  figure(
    ['Dexterity', 'Athletics', 'Legend'].map((name) => traitTerm(rules, character, localName(name))),
    'up',
    [epicTerm(rules, character, 'dexterity')],
  ),
);

/** The weapons that can parry, the best first. Bare hands always can. */
export const parriesOf = remembered((rules, character): readonly Parry[] =>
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
