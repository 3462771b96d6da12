import type { TechniqueSheet } from '../../../../generated/sheets/scion';
import { msg, t } from '../../../../text/translate';
import { useUp } from '../../../effects/lifetime';
import type { Actor } from '../../../fight/command';
import type { Fight, Fighter } from '../../../fight/fight';
import type { Param } from '../../../fight/params';
import type { Referee } from '../../../fight/referee';
import { Refusal } from '../../../refusal';
import type { HouseRule, Ruleset } from '../../../ruleset';
import { formulaValue } from '../../../sheet/plan';
import { remembered } from '../../../sheet/remember';
import { gauge } from '../../../sheet/state';
import { strike } from '../fight/blow';
import { currentDodge, currentParry, isInactive } from '../fight/dv';
import { invoke, pay } from '../fight/spending';
import { defenders } from '../fight/turn';
import { command, param, type Answer, type Scion } from '../game';
import { legendDefense, parriesOf } from '../sheet/defense';
import { plus, type Figure } from '../sheet/figure';
import { woundTerm } from '../sheet/health';
import { MODIFIER, powerChoice, stuntOf, stuntParams, type StuntArguments } from './params';

interface Extras extends StuntArguments {
  readonly power: TechniqueSheet | null;
  readonly legend: boolean;
  readonly modifier: number;
}

const onGuard = ({ by }: Pick<Actor<Scion>, 'by'>): boolean => by.status.action === 'guard';

const EXTRAS: { [Key in keyof Extras]: Param<Actor<Scion>, Extras[Key]> } = {
  legend: param.flag({
    label: ({ fight, by }) => t('Legend: DV +{bonus}', { bonus: legendDefense(fight.rules, by).value }),
    shown: ({ fight, by }) =>
      gauge(by, 'legend-points') > 0 && legendDefense(fight.rules, by).value > 0 && !isInactive(fight, by),
  }),
  power: param.optionalChoice({ ...powerChoice('defense'), shown: ({ fight, by }) => !isInactive(fight, by) }),
  ...stuntParams(onGuard),
  modifier: MODIFIER,
};

/** The second of an attack's three steps: pays for what the target adds to its DV. */
function answer(referee: Referee<Scion>, by: Fighter<Scion>, dv: Figure, extras: Extras): Answer {
  const { fight, rules } = referee;
  const { legend, power } = extras;
  const stunt = stuntOf(extras);
  const { name } = by;
  if (stunt && !onGuard({ by })) {
    throw new Refusal(t('A defender may stunt only while on Guard, and {name} is not.', { name }));
  }
  if ((legend || power) && isInactive(fight, by)) {
    throw new Refusal(t('{name} is inactive: its DV is 0, and no point or power can raise it.', { name }));
  }
  let bonus = extras.modifier + (power?.defense ?? 0);
  if (power) invoke(referee, by, power);
  if (stunt) {
    const value = formulaValue(rules, 'defense-stunt', by.character, { stunt: stunt.dice });
    referee.tell('defense-stunt', { by, details: { bonus: value }, rules: ['defense-stunt'] });
    bonus += value;
  }
  if (legend) {
    const { value } = legendDefense(rules, by);
    referee.tell('legend-defense', { by, details: { bonus: value }, rules: ['half-rounding'] });
    pay(referee, by, { legend: 1 });
    bonus += value;
  }
  useUp(referee, by, dv.added);
  const raised = bonus === 0 ? dv : plus(dv, [{ label: '', value: bonus, unit: 'bonus' }]);
  return { dv: raised.value, soak: power?.soak ?? 0, stunt };
}

/** The house rules that bear on this fighter's DV now. */
function rulesBehind({ fight, rules }: Referee<Scion>, by: Fighter<Scion>): HouseRule<Scion>[] {
  const names: HouseRule<Scion>[] = [];
  if (woundTerm(rules, by).value < 0) names.push('wounds-lower-dv');
  if (by.status.penalty > 0 && by.status.next === fight.turn) names.push('dv-refresh');
  return names;
}

const showing =
  (dv: (fight: Fight<Scion>, by: Fighter<Scion>) => Figure) =>
  ({ fight, by }: Actor<Scion>) => [{ label: t('DV {dv}', { dv: dv(fight, by).value }), preset: {} }];

export const dodge = command({
  label: msg('Dodge'),
  help: msg('Answers with the Dodge DV. The attacker then rolls, and hits with more successes than the DV.'),
  who: defenders,
  variants: showing(currentDodge),
  params: EXTRAS,
  play(referee, by, extras) {
    const given = answer(referee, by, currentDodge(referee.fight, by), extras);
    referee.tell('dodges', { by, details: { dv: given.dv }, rules: rulesBehind(referee, by) });
    strike(referee, given);
  },
});

const parryOptions = remembered((rules: Ruleset<Scion>, character) =>
  parriesOf(rules, character).map((item) => ({ value: item.arm.value, label: item.arm.means.name, item })),
);

export const parry = command({
  label: msg('Parry'),
  help: msg('Answers with the Parry DV. The attacker then rolls, and hits with more successes than the DV.'),
  who: defenders,
  variants: showing(currentParry),
  params: {
    with: param.choice({
      label: msg('With'),
      advanced: true,
      options: ({ fight, by }) => parryOptions(fight.rules, by.character),
      initial: ({ fight, by }) => parryOptions(fight.rules, by.character)[0]?.value,
      unknown: ({ by }, given) =>
        t('{name} cannot parry with “{given}”. It takes a Brawl or Melee weapon of the sheet, or “unarmed”.', {
          name: by.name,
          given,
        }),
    }),
    ...EXTRAS,
  },
  play(referee, by, args) {
    const { name, kind } = args.with.arm.means;
    const given = answer(referee, by, currentParry(referee.fight, by, args.with), args);
    const rules = rulesBehind(referee, by);
    if (kind === 'unarmed') rules.push('unarmed');
    referee.tell('parries', { by, details: { dv: given.dv, means: name }, rules });
    strike(referee, given);
  },
});
