import type { TechniqueSheet } from '../../../../generated/sheets/scion';
import { msg, t, type Message } from '../../../../text/translate';
import type { Term } from '../../../dice/check';
import { prepared } from '../../../effects/active';
import { picksFirst, type Option } from '../../../fight/choice-param';
import type { Actor } from '../../../fight/command';
import { targets, type Fighter } from '../../../fight/fight';
import type { Param } from '../../../fight/param';
import type { Referee } from '../../../fight/referee';
import type { Character } from '../../../game';
import { Refusal } from '../../../refusal';
import type { HouseRule } from '../../../ruleset';
import { allTechniques } from '../../../sheet/meters';
import { modifierTerm } from '../../../sheet/sheet-roll';
import { techniqueRefusal } from '../../../techniques/cost';
import { techniqueOption } from '../../../techniques/params';
import { handsTied } from '../fight/hindrances';
import { buySuccesses, invoke, payFor } from '../fight/spending';
import { act, ACTION_LABELS, aimDice, ready } from '../fight/turn';
import { command, param, type Blow, type Scion } from '../game';
import { boosted, poolOf, powerArm, UNARMED, type Arm } from '../sheet/arms';
import { useOf } from '../sheet/powers';
import { powerChoice, ROLL_PARAMS, stuntOf, stuntTerms, type ParamsOf, type RollArguments } from './params';

interface Strike {
  readonly target: Fighter<Scion>;
  readonly arm: Arm;
  readonly terms: readonly Term[];
  readonly drop: number;
}

interface Extras extends RollArguments {
  readonly power: TechniqueSheet | null;
}

const SEVERAL_TARGETS = msg('Several targets');
const SMALLER_POOL = msg('Smaller pool');
const TWO_ATTACKS: Term = { label: ACTION_LABELS['two-attacks'], value: -4, unit: 'dice' };
/** What one target's DV loses against each of two attacks. */
const DROPS: readonly Option<readonly number[]>[] = [
  { value: 'both', label: msg('−1 against both'), item: [1, 1] },
  { value: 'first', label: msg('−2 against the first'), item: [2, 0] },
  { value: 'second', label: msg('−2 against the second'), item: [0, 2] },
];

function armsNow({ fight, by }: Actor<Scion>): readonly Arm[] {
  return prepared(fight.rules, by).profile.arms;
}

function armOption(actor: Actor<Scion>, item: Arm): Option<Arm> {
  return item.power
    ? { ...techniqueOption(actor, item.power), item }
    : { value: item.value, label: item.means.name, item };
}

function isWeapon(given: string, character: Character<Scion>): boolean {
  const { sheet, armor } = character;
  const weapons = [...(sheet.weapons ?? []), ...(armor?.weapons ?? [])];
  const powers = allTechniques(character).filter((power) => useOf(power) === 'attack');
  return picksFirst(
    given,
    [...weapons.map(({ name }) => name), UNARMED],
    powers.map(({ name }) => name),
  );
}

function armChoice(label: Message, arms = armsNow): Parameters<typeof param.optionalChoice<Arm>>[0] {
  return {
    player: true,
    label,
    // Among the weapons are the powers that attack.
    refersTo: 'technique',
    meansOther: isWeapon,
    options: (actor) => arms(actor).map((arm) => armOption(actor, arm)),
    refusal: ({ fight, by, source }, { power }) =>
      power ? techniqueRefusal(fight.rules, by, power, source) : undefined,
  };
}

const among = ({ fight, by }: Actor<Scion>): Fighter<Scion>[] => targets(fight, by);
const TARGET = param.fighter({ label: msg('Target'), player: true, among, initial: (actor) => among(actor)[0]?.name });
const withOneOf = (arms: typeof armsNow): Param<Actor<Scion>, Arm> =>
  param.choice({ ...armChoice(msg('With'), arms), initial: (actor) => arms(actor)[0]?.value });
const WITH = withOneOf(armsNow);
/** In the panel each power has a line of its own, so a single attack asks only for a weapon. */
const WITH_WEAPON = { ...WITH, field: withOneOf((actor) => armsNow(actor).filter(({ power }) => !power)).field };
export const BOOST = param.optionalChoice(powerChoice('boost'));
const EXTRAS: ParamsOf<Extras> = { power: BOOST, ...ROLL_PARAMS };

function announce(
  referee: Referee<Scion>,
  by: Fighter<Scion>,
  { target, arm }: Strike,
  speed: number,
  rule?: HouseRule<Scion>,
): void {
  const behind = arm.means.kind === 'unarmed' ? 'unarmed' : rule;
  referee.tell('attacks', { by, target, details: { means: arm.means.name, speed }, rules: behind && [behind] });
}

/** Puts an action's attacks on the board. Successes that points buy go to its first roll. */
function setBlows(referee: Referee<Scion>, by: Fighter<Scion>, strikes: readonly Strike[], extras: Extras): void {
  const { power } = extras;
  const stunt = stuntOf(extras);
  const shared = stuntTerms(stunt);
  if (extras.modifier !== 0) shared.push(modifierTerm(extras.modifier));
  const aim = aimDice(referee.fight, by);
  if (aim > 0) shared.push({ label: ACTION_LABELS.aim, value: aim, unit: 'dice' });
  if (power?.accuracy) shared.push({ label: power.name, value: power.accuracy, unit: 'dice' });

  if (power) invoke(referee, by, power);
  const bought = buySuccesses(referee, by, extras);
  const blows = strikes.map(({ target, arm, terms, drop }, index): Blow => {
    const all = [...terms, ...shared, ...(index === 0 ? bought : [])];
    const blow = { by: by.id, target: target.id, means: boosted(arm.means, power), terms: all, drop, stunt };
    const lasting = [arm.power, power].filter((one): one is TechniqueSheet => one?.effect !== undefined);
    return lasting.length > 0 ? { ...blow, powers: lasting.map(({ name }) => name) } : blow;
  });
  referee.setBoard({ blows });
}

/** The first of an attack's three steps. Gives the Speed of the action. */
function declare(referee: Referee<Scion>, by: Fighter<Scion>, strikes: readonly Strike[], extras: Extras): number {
  const speed = Math.max(...strikes.map(({ arm }) => arm.means.speed));
  for (const strike of strikes) {
    announce(referee, by, strike, speed);
    if (strike.arm.power) payFor(referee, by, strike.arm.power);
  }
  setBlows(referee, by, strikes, extras);
  return speed;
}

/** A power is paid once, and rolled against each of its targets in turn. Gives its Speed. */
export function declarePower(
  referee: Referee<Scion>,
  by: Fighter<Scion>,
  power: TechniqueSheet,
  aimed: readonly Fighter<Scion>[],
  extras: Extras,
): number {
  const arm = powerArm(power);
  const rule = aimed.length > 1 ? 'several-targets' : undefined;
  const lost = rule && prepared(referee.rules, by).formula(rule, { targets: aimed.length });
  const terms: Term[] = lost ? [{ label: SEVERAL_TARGETS, value: -lost, unit: 'dice' }] : [];
  const strikes = aimed.map((target) => ({ target, arm, terms, drop: 0 }));
  for (const strike of strikes) announce(referee, by, strike, arm.means.speed, rule);
  payFor(referee, by, power);
  setBlows(referee, by, strikes, extras);
  return arm.means.speed;
}

export const attack = command({
  label: ACTION_LABELS.attack,
  help: msg(
    "Declares an attack. The target then picks a DV. It takes the weapon's Speed, hit or miss, and 1 off your DV. A point of Legend or Willpower adds successes.",
  ),
  who: ready,
  needs: ['attack'],
  refusal: handsTied,
  params: { target: TARGET, with: WITH_WEAPON, ...EXTRAS },
  play(referee, by, args) {
    const speed = declare(referee, by, [{ target: args.target, arm: args.with, terms: [], drop: 0 }], args);
    act(referee, by, 'attack', speed, 1);
  },
});

export const twoAttacks = command({
  label: ACTION_LABELS['two-attacks'],
  help: msg('Two attacks, each with the smaller pool less 4 dice. They take the larger Speed, and 2 off your DV.'),
  tier: 'more',
  who: ready,
  needs: ['attack'],
  refusal: handsTied,
  params: {
    target: TARGET,
    with: WITH,
    'second-target': param.optionalFighter({ label: msg('Second target, if another'), player: true, among }),
    'second-with': param.optionalChoice({ ...armChoice(msg('Second means, if another')), advanced: true }),
    drop: param.choice({
      player: true,
      label: msg("A single target's DV"),
      advanced: true,
      options: () => DROPS,
      initial: () => 'both',
    }),
    ...EXTRAS,
  },
  play(referee, by, args) {
    const pairs = [
      [args.target, args.with],
      [args['second-target'] ?? args.target, args['second-with'] ?? args.with],
    ] as const;
    const oneTarget = pairs[1][0] === args.target;
    if (!oneTarget && args.drop !== DROPS[0]?.item) {
      throw new Refusal(t('A DV drops only when both attacks have one target. Leave out “drop”.'));
    }
    const pools = pairs.map(([, arm]) => poolOf(referee.rules, by, arm.means));
    const strikes = pairs.map(([target, arm], index): Strike => {
      const smaller: Term = { label: SMALLER_POOL, value: Math.min(...pools) - (pools[index] ?? 0), unit: 'dice' };
      return { target, arm, terms: [smaller, TWO_ATTACKS], drop: oneTarget ? (args.drop[index] ?? 0) : 0 };
    });
    act(referee, by, 'two-attacks', declare(referee, by, strikes, args), 2);
  },
});
