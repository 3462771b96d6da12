import { msg } from '../../../../text/translate';
import { inUnit, sumOf, type Term } from '../../../dice/check';
import { prepared } from '../../../effects/active';
import type { Ruleset } from '../../../ruleset';
import { adjustments } from '../../../sheet/plan';
import type { PreparedCharacter } from '../../../sheet/prepared';
import { wornArmor, type CharacterState } from '../../../sheet/state';
import type { AttackProfile, DamageKind, Scion } from '../game';
import { wielding, type Arm } from './arms';
import { epicTermsFor, type Epics } from './epic';
import { figure, halve, plus, type Figure } from './figure';
import { woundTerm } from './health';
import { namedTerm } from './stats';

export interface Parry {
  readonly arm: Arm;
  readonly bare: Figure;
}

const MOBILITY = msg('Mobility penalty');
const LEGEND_POINT = msg('Legend point');

export function bareDodge(hero: PreparedCharacter<Scion>, epics: Epics): Figure {
  const traits = ['Dexterity', 'Athletics', 'Legend'].map((name) => namedTerm(hero, name));
  return figure(traits, 'up', [epics('dexterity').term]);
}

/** The weapons that can parry, the best first. Bare hands always can. */
export function parriesOf(hero: PreparedCharacter<Scion>, epics: Epics, arms: readonly Arm[]): Parry[] {
  return arms
    .flatMap((arm) => {
      if (arm.power) return [];
      const { dexterity, ability } = wielding(hero, arm.means);
      if (ability.trait !== 'brawl' && ability.trait !== 'melee') return [];
      const defense: Term = { label: arm.means.name, value: arm.defense, unit: 'bonus' };
      return [{ arm, bare: figure([dexterity, ability, defense], 'up', [epics('dexterity').term]) }];
    })
    .sort((one, other) => other.bare.value - one.bare.value);
}

function circumstances(rules: Ruleset<Scion>, state: CharacterState<Scion>): Term[] {
  const terms = adjustments(rules, state, 'defense');
  if (rules.get('wounds-lower-dv')) terms.push(inUnit(woundTerm(rules, state), 'bonus'));
  return terms;
}

export function dodgeDv(rules: Ruleset<Scion>, state: CharacterState<Scion>): Figure {
  const mobility = wornArmor(state)?.['mobility-penalty'] ?? 0;
  return plus(prepared(rules, state).profile.dodge, [
    { label: MOBILITY, value: 0 - mobility, unit: 'bonus' },
    ...circumstances(rules, state),
  ]);
}

/** With the best weapon, unless `parry` says which. */
export function parryDv(
  rules: Ruleset<Scion>,
  state: CharacterState<Scion>,
  parry = prepared(rules, state).profile.parries[0],
): Figure {
  return plus(parry?.bare ?? figure([], 'up', []), circumstances(rules, state));
}

/** The DV that the traits of a power's `resisted-by` give. */
export function resistanceDv(rules: Ruleset<Scion>, state: CharacterState<Scion>, resistedBy: string): Figure {
  const hero = prepared(rules, state);
  const traits = hero.termsOf(rules.parse(resistedBy));
  const epic = sumOf(epicTermsFor(rules, state.character, traits));
  const value = hero.formula('resistance-dv', { pool: sumOf(traits), epic });
  return figure([], 'up', [{ label: resistedBy, value, unit: 'bonus' }, ...circumstances(rules, state)]);
}

/** What one Legend point adds to a DV against one attack. */
export function legendDefense(rules: Ruleset<Scion>, state: CharacterState<Scion>): Term {
  const value = halve(prepared(rules, state).score('athletics'), rules.get('half-rounding'));
  return { label: LEGEND_POINT, value, unit: 'bonus' };
}

export type Harm = Pick<AttackProfile, 'type'> & Partial<Pick<AttackProfile, 'piercing' | 'kind' | 'ignoresArmor'>>;

const PIERCED = msg('Pierced armor');

export function naturalSoak(hero: PreparedCharacter<Scion>, epics: Epics): Record<DamageKind, Figure> {
  const stamina = namedTerm(hero, 'Stamina');
  const { dots, term } = epics('stamina');
  return {
    bashing: figure([], 'up', [stamina, term]),
    lethal: figure([stamina], hero.rules.get('half-rounding'), [term]),
    aggravated: figure([], 'up', [{ label: term.label, value: dots, unit: 'bonus' }]),
  };
}

export function soakOf(rules: Ruleset<Scion>, state: CharacterState<Scion>, harm: Harm): Figure {
  const { type, piercing, kind, ignoresArmor } = harm;
  // What ignores an armor also ignores the soak among its modifiers.
  const covered = ignoresArmor ? { ...state, armored: false } : state;
  const terms = adjustments(rules, covered, 'soak');
  const armor = wornArmor(covered);
  if (armor) {
    const value = armor.soak?.[type === 'bashing' ? 'bashing' : 'lethal'] ?? 0;
    terms.unshift(
      piercing && !(armor.bulletproof && kind === 'firearm')
        ? { label: PIERCED, value: halve(value, rules.get('half-rounding')), unit: 'bonus' }
        : { label: armor.name, value, unit: 'bonus' },
    );
  }
  return plus(prepared(rules, state).profile.soak[type], terms);
}
