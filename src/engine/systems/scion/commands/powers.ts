import type { TechniqueSheet } from '../../../../generated/sheets/scion';
import { msg, t } from '../../../../text/translate';
import { prevention } from '../../../effects/prevention';
import type { Actor } from '../../../fight/command';
import { isPending, outcomeOf, type Fight, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { Refusal } from '../../../refusal';
import { meantFor, revivals, risers } from '../../../techniques/aim';
import { failToRise, support } from '../../../techniques/outcome';
import { aimParam, techniqueParam, techniqueVariants, type TechniqueChoice } from '../../../techniques/params';
import { techniquesFor } from '../../../techniques/use';
import { handsTied, tooSoonToRise } from '../fight/hindrances';
import { invoke } from '../fight/spending';
import { act, ready } from '../fight/turn';
import { command, param, type Scion } from '../game';
import { levelsLeft } from '../sheet/health';
import { powerNamed, speedOf, useOf } from '../sheet/powers';
import { techniqueRoll } from '../sheet/rolls';
import { BOOST, declarePower } from './attack';
import { assertNothingAdded, attempt, CHECK_PARAMS, type CheckArguments } from './miscellaneous';
import { askedIf, DIFFICULTY, PENALTY, powerChoice, ROLL_PARAMS } from './params';

/** A power that nobody defends against. With no roll, it always works. */
export function assist(
  referee: Referee<Scion>,
  by: Fighter<Scion>,
  power: TechniqueSheet,
  targets: readonly Fighter<Scion>[],
  args: CheckArguments & { readonly penalty: number },
): void {
  const { rules } = referee;
  invoke(referee, by, power, targets.length === 1 && targets[0] !== by ? targets[0] : undefined);
  const request = techniqueRoll(rules, by, power)?.request;
  act(referee, by, 'miscellaneous', speedOf(power), args.penalty);
  if (request) {
    const aid = { power: power.name, targets: targets.map(({ id }) => id) };
    attempt(referee, by, { label: power.name, aid }, request, args);
  } else {
    assertNothingAdded(args);
    support(referee, by, power, targets);
  }
  if (levelsLeft(rules, by) === 0) failToRise(referee, by);
}

const POWERS: TechniqueChoice<Scion> = {
  among: ({ fight, by }) => (by.out ? revivals(fight, by) : techniquesFor(fight.rules, by, 'action')),
  refusal(actor, power) {
    const { fight, by } = actor;
    if (by.out) return tooSoonToRise(actor, power);
    if (useOf(power) !== 'attack') return prevention(fight.rules, by, 'act');
    return prevention(fight.rules, by, 'attack') ?? handsTied(actor);
  },
};

/** Those at place 0, and those who are out and could rise, even once the fight is over. */
function users(fight: Fight<Scion>): Fighter<Scion>[] {
  return isPending(fight) ? [] : [...(outcomeOf(fight) ? [] : ready(fight)), ...risers(fight)];
}

/** A test on the power of the line that the panel is drawing. */
function forPower(test: (power: TechniqueSheet) => boolean): (actor: Actor<Scion>) => boolean {
  return ({ by, given }) => {
    const power = powerNamed(by, String(given?.technique));
    return power !== undefined && test(power);
  };
}

export const technique = command({
  label: msg('Power'),
  help: msg('Uses a power at its own Speed and with its own roll. The target of an attack then answers with a DV.'),
  afterFight: true,
  who: users,
  variants: techniqueVariants(POWERS),
  params: {
    technique: techniqueParam(POWERS),
    target: aimParam(POWERS),
    ...askedIf(
      forPower((power) => useOf(power) === 'attack'),
      { power: BOOST },
    ),
    ...askedIf(
      forPower((power) => useOf(power) === 'support' && power.roll !== undefined),
      { difficulty: DIFFICULTY },
    ),
    ...askedIf(
      forPower(({ roll }) => roll !== undefined),
      ROLL_PARAMS,
    ),
    penalty: param.number({ ...PENALTY, advanced: true }),
  },
  play(referee, by, args) {
    const { technique: power, target: targets } = args;
    const facts = { power: power.name };
    if (useOf(power) === 'support') {
      if (args.power) throw new Refusal(t('{power} is no attack, so it takes no boost. Leave out “power”.', facts));
      assist(referee, by, power, targets, args);
      return;
    }
    if (args.difficulty !== null)
      throw new Refusal(t('{power} is rolled against a DV. Leave out “difficulty”.', facts));
    act(referee, by, 'attack', declarePower(referee, by, power, targets, args), args.penalty);
  },
});

/** For scripts: the panel offers the same through `technique`. */
export const usePower = command({
  label: msg('Use a power'),
  help: msg('Uses a power that is not an attack, at its own Speed and with its own roll.'),
  who: ready,
  needs: ['act'],
  relevant: () => false,
  params: { power: param.choice(powerChoice('support')), penalty: param.number(PENALTY), ...CHECK_PARAMS },
  play: (referee, by, args) =>
    assist(
      referee,
      by,
      args.power,
      args.power.targets === 'all' ? meantFor(referee.fight, by, args.power) : [by],
      args,
    ),
});
