import type { TechniqueSheet } from '../../../../generated/sheets/scion';
import { msg, t } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import { isHeld } from '../../../effects/hold';
import { useUp } from '../../../effects/lifetime';
import { preventer } from '../../../effects/prevention';
import type { Actor, Variant } from '../../../fight/command';
import type { Details } from '../../../fight/events';
import { fighterAt, type Fight, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { Refusal } from '../../../refusal';
import type { HouseRule } from '../../../ruleset';
import { gauge } from '../../../sheet/state';
import { techniqueParam, techniqueVariants, type TechniqueChoice } from '../../../techniques/params';
import { techniquesFor } from '../../../techniques/use';
import { strike } from '../fight/blow';
import { bestDefense, currentDodge, currentParry, currentResistance, isInactive } from '../fight/dv';
import { guardians } from '../fight/hindrances';
import { invoke, spendPoint } from '../fight/spending';
import { defenders } from '../fight/turn';
import { command, param, type Answer, type Scion } from '../game';
import { legendDefense, type Parry } from '../sheet/defense';
import { plus, type Figure } from '../sheet/figure';
import { woundTerm } from '../sheet/health';
import { MODIFIER, powerChoice, stuntOf, stuntParams, type ParamsOf, type StuntArguments } from './params';

interface Extras extends StuntArguments {
  readonly power: TechniqueSheet | null;
  readonly legend: boolean;
  readonly modifier: number;
}

const onGuard = ({ by }: Pick<Actor<Scion>, 'by'>): boolean => by.status.action === 'guard';

const LEGEND = param.flag({
  player: true,
  label: ({ fight, by }) => t('Legend: DV +{bonus}', { bonus: legendDefense(fight.rules, by).value }),
  shown: ({ fight, by }) =>
    gauge(by, 'legend-points') > 0 && legendDefense(fight.rules, by).value > 0 && !isInactive(fight, by),
});
const CIRCUMSTANCES = { ...stuntParams(onGuard), modifier: MODIFIER };
const EXTRAS: ParamsOf<Extras> = {
  legend: LEGEND,
  power: param.optionalChoice({ ...powerChoice('defense'), shown: ({ fight, by }) => !isInactive(fight, by) }),
  ...CIRCUMSTANCES,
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
    const value = prepared(rules, by).formula('defense-stunt', { stunt: stunt.dice });
    referee.tell('defense-stunt', { by, details: { bonus: value }, rules: ['defense-stunt'] });
    bonus += value;
  }
  if (legend) {
    const { value } = legendDefense(rules, by);
    referee.tell('legend-defense', { by, details: { bonus: value }, rules: ['half-rounding'] });
    spendPoint(referee, by, 'legend-points');
    bonus += value;
  }
  useUp(referee, by, dv.added);
  const raised = bonus === 0 ? dv : plus(dv, [{ label: '', value: bonus, unit: 'bonus' }]);
  const strikesBack = power !== null && (power.damage ?? power.effect) !== undefined;
  const given = { dv: raised.value, soak: power?.soak ?? 0, stunt };
  return strikesBack ? { ...given, power: power.name } : given;
}

/** The house rules that bear on this fighter's DV now. */
function rulesBehind({ fight, rules }: Referee<Scion>, by: Fighter<Scion>): HouseRule<Scion>[] {
  const names: HouseRule<Scion>[] = [];
  if (woundTerm(rules, by).value < 0) names.push('wounds-lower-dv');
  if (by.status.penalty > 0 && by.status.next === fight.turn) names.push('dv-refresh');
  return names;
}

function showing({ value }: Figure): Variant[] {
  return [{ label: t('DV {dv}', { dv: value }), preset: {} }];
}

function resistanceAsked({ board }: Fight<Scion>): string | undefined {
  return board.blows[0]?.means.resistedBy;
}

/** What Dodge and Parry share. Neither is listed against a power that can only be resisted. */
const BODILY = {
  who: defenders,
  needs: ['defend'],
  relevant: ({ fight }: Actor<Scion>) => resistanceAsked(fight) === undefined,
  refusal({ fight }: Actor<Scion>): string | undefined {
    const roll = resistanceAsked(fight);
    return roll && t('The only defense against this power is “resist”, with {roll}.', { roll });
  },
} as const;

/** Answers with the Parry DV of a weapon or, with none, the Dodge DV. The attacker then rolls. */
function ward(referee: Referee<Scion>, by: Fighter<Scion>, weapon: Parry | undefined, extras: Extras): void {
  const { fight } = referee;
  const given = answer(referee, by, weapon ? currentParry(fight, by, weapon) : currentDodge(fight, by), extras);
  const rules = rulesBehind(referee, by);
  if (isHeld(fight.rules, by)) rules.push('held-dv');
  if (weapon?.arm.means.kind === 'unarmed') rules.push('unarmed');
  const details: Details = weapon ? { dv: given.dv, means: weapon.arm.means.name } : { dv: given.dv };
  referee.tell(weapon ? 'parries' : 'dodges', { by, details, rules });
  strike(referee, given);
}

export const dodge = command({
  ...BODILY,
  label: msg('Dodge'),
  help: msg('Answers with the Dodge DV. The attacker then rolls, and hits with more successes than the DV.'),
  variants: ({ fight, by }) => showing(currentDodge(fight, by)),
  params: EXTRAS,
  play: (referee, by, extras) => ward(referee, by, undefined, extras),
});

function parriesNow({ fight, by }: Actor<Scion>): readonly Parry[] {
  return prepared(fight.rules, by).profile.parries;
}

export const parry = command({
  ...BODILY,
  label: msg('Parry'),
  help: msg('Answers with the Parry DV. The attacker then rolls, and hits with more successes than the DV.'),
  variants: ({ fight, by }) => showing(currentParry(fight, by)),
  params: {
    with: param.choice({
      label: msg('With'),
      player: true,
      advanced: true,
      options: (actor) =>
        parriesNow(actor).map((item) => ({ value: item.arm.value, label: item.arm.means.name, item })),
      initial: (actor) => parriesNow(actor)[0]?.arm.value,
      unknown: ({ by }, given) =>
        t('{name} cannot parry with “{given}”. It takes a Brawl or Melee weapon of the sheet, or “unarmed”.', {
          name: by.name,
          given,
        }),
    }),
    ...EXTRAS,
  },
  play: (referee, by, args) => ward(referee, by, args.with, args),
});

function isTarget({ fight, by }: Actor<Scion>): boolean {
  return fight.board.blows[0]?.target === by.id;
}

const DEFENSES: TechniqueChoice<Scion> = {
  among: (actor) =>
    techniquesFor(actor.fight.rules, actor.by, 'defense').filter(
      ({ protects }) => protects !== undefined || isTarget(actor),
    ),
};

export const defend = command({
  ...BODILY,
  label: msg('Step in'),
  help: msg('Takes the place of an ally under attack, and answers with a power and the higher DV.'),
  who: (fight) => [...defenders(fight), ...guardians(fight)],
  // The target itself picks its power beside Dodge or Parry.
  relevant: (actor) => !isTarget(actor),
  variants: techniqueVariants(DEFENSES),
  params: { technique: techniqueParam(DEFENSES), legend: LEGEND, ...CIRCUMSTANCES },
  play(referee, by, { technique, ...extras }) {
    const { fight } = referee;
    const [blow, ...rest] = fight.board.blows;
    if (blow && blow.target !== by.id) {
      referee.tell('covers', { by, target: fighterAt(fight, blow.target) });
      referee.setBoard({ blows: [{ ...blow, target: by.id, drop: 0 }, ...rest] });
    }
    const weapon = bestDefense(fight, by)[0] === 'parry' ? parriesNow({ fight, by })[0] : undefined;
    ward(referee, by, weapon, { ...extras, power: technique });
  },
});

export const resist = command({
  label: msg('Resist'),
  help: msg('Answers with the DV of the traits that the power names. It is the only defense against that power.'),
  who: defenders,
  needs: ['defend'],
  relevant: ({ fight }) => resistanceAsked(fight) !== undefined,
  refusal: ({ fight }) =>
    resistanceAsked(fight) === undefined ? t('This attack is dodged or parried, and not resisted.') : undefined,
  variants: ({ fight, by }) => showing(currentResistance(fight, by, resistanceAsked(fight) ?? '0')),
  params: CIRCUMSTANCES,
  play(referee, by, args) {
    const means = resistanceAsked(referee.fight) ?? '0';
    const dv = currentResistance(referee.fight, by, means);
    const given = answer(referee, by, dv, { ...args, power: null, legend: false });
    referee.tell('resists', {
      by,
      details: { dv: given.dv, means },
      rules: ['resistance-dv', ...rulesBehind(referee, by)],
    });
    strike(referee, given);
  },
});

export const take = command({
  label: msg('Take the blow'),
  help: msg('Answers with no DV. The attacker then rolls, and hits with a single success.'),
  who: defenders,
  relevant: ({ fight, by }) => preventer(fight.rules, by, 'defend') !== undefined,
  params: {},
  play(referee, by) {
    const effect = preventer(referee.rules, by, 'defend');
    if (effect) referee.tell('cannot-defend', { by, details: { effect: effect.name }, secret: effect.secret });
    referee.tell('undefended', { by });
    strike(referee, { dv: 0, soak: 0, stunt: null });
  },
});
