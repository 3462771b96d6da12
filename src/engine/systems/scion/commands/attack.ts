import type { TechniqueSheet } from '../../../../generated/sheets/scion';
import { msg, t, type Message } from '../../../../text/translate';
import type { Term } from '../../../dice/check';
import type { Actor } from '../../../fight/command';
import { targets, type Fighter } from '../../../fight/fight';
import { picksFirst, type Option, type Param } from '../../../fight/params';
import type { Referee } from '../../../fight/referee';
import type { Character } from '../../../game';
import { Refusal } from '../../../refusal';
import type { Ruleset } from '../../../ruleset';
import { remembered } from '../../../sheet/remember';
import { modifierTerm } from '../../../sheet/sheet-roll';
import { buySuccesses, cannotAfford, invoke, pay, type Points } from '../fight/spending';
import { act, ACTION_LABELS, aimDice, ready } from '../fight/turn';
import { command, param, type AttackProfile, type Blow, type Scion } from '../game';
import { armsOf, poolOf, UNARMED, useOf, type Arm } from '../sheet/arms';
import { MODIFIER, POINTS, powerChoice, stuntOf, stuntParams, stuntTerms, type StuntArguments } from './params';

interface Strike {
  readonly target: Fighter<Scion>;
  readonly arm: Arm;
  readonly terms: readonly Term[];
  readonly drop: number;
}

interface Extras extends Points, StuntArguments {
  readonly power: TechniqueSheet | null;
  readonly modifier: number;
}

const SMALLER_POOL = msg('Smaller pool');
const TWO_ATTACKS: Term = { label: ACTION_LABELS['two-attacks'], value: -4, unit: 'dice' };
/** What one target's DV loses against each of two attacks. */
const DROPS: readonly Option<readonly number[]>[] = [
  { value: 'both', label: msg('−1 against both'), item: [1, 1] },
  { value: 'first', label: msg('−2 against the first'), item: [2, 0] },
  { value: 'second', label: msg('−2 against the second'), item: [0, 2] },
];

const armOptions = remembered((rules: Ruleset<Scion>, character) =>
  armsOf(rules, character).map((item) => ({ value: item.value, label: item.means.name, item })),
);

function isWeapon(given: string, { sheet, techniques }: Character<Scion>): boolean {
  const [weapons, powers] = [sheet.weapons ?? [], techniques.filter((power) => useOf(power) === 'attack')];
  return picksFirst(
    given,
    [...weapons.map(({ name }) => name), UNARMED],
    powers.map(({ name }) => name),
  );
}

function armChoice(label: Message): Parameters<typeof param.optionalChoice<Arm>>[0] {
  return {
    label,
    // Among the weapons are the powers that attack.
    refersTo: 'technique',
    meansOther: isWeapon,
    options: ({ fight, by }) => armOptions(fight.rules, by.character),
    refusal: ({ by }, { power }) => (power ? cannotAfford(by, power.cost) : undefined),
  };
}

const among = ({ fight, by }: Actor<Scion>): Fighter<Scion>[] => targets(fight, by);
const TARGET = param.fighter({ label: msg('Target'), among, initial: (actor) => among(actor)[0]?.name });
const WITH = param.choice({
  ...armChoice(msg('With')),
  initial: ({ fight, by }) => armsOf(fight.rules, by.character)[0]?.value,
});
const EXTRAS: { [Key in keyof Extras]: Param<Actor<Scion>, Extras[Key]> } = {
  power: param.optionalChoice(powerChoice('boost')),
  ...stuntParams(),
  ...POINTS,
  modifier: MODIFIER,
};

function boosted(means: AttackProfile, power: TechniqueSheet | null): AttackProfile {
  if (!power) return means;
  const { damage = 0, type = means.type, piercing = false } = power;
  return { ...means, damage: means.damage + damage, type, piercing: means.piercing || piercing };
}

/** The first of an attack's three steps. Successes that points buy go to the action's first roll. */
function declare(referee: Referee<Scion>, by: Fighter<Scion>, strikes: readonly Strike[], extras: Extras): number {
  const { power } = extras;
  const stunt = stuntOf(extras);
  const shared = stuntTerms(stunt);
  if (extras.modifier !== 0) shared.push(modifierTerm(extras.modifier));
  const aim = aimDice(referee.fight, by);
  if (aim > 0) shared.push({ label: ACTION_LABELS.aim, value: aim, unit: 'dice' });
  if (power?.accuracy) shared.push({ label: power.name, value: power.accuracy, unit: 'dice' });

  const speed = Math.max(...strikes.map(({ arm }) => arm.means.speed));
  for (const { target, arm } of strikes) {
    const rules = arm.means.kind === 'unarmed' ? (['unarmed'] as const) : undefined;
    referee.tell('attacks', { by, target, details: { means: arm.means.name, speed }, rules });
    if (arm.power) pay(referee, by, arm.power.cost);
  }
  if (power) invoke(referee, by, power);
  const bought = buySuccesses(referee, by, extras);
  const blows = strikes.map(({ target, arm, terms, drop }, index): Blow => {
    const all = [...terms, ...shared, ...(index === 0 ? bought : [])];
    return { by: by.id, target: target.id, means: boosted(arm.means, power), terms: all, drop, stunt };
  });
  referee.setBoard({ blows });
  return speed;
}

export const attack = command({
  label: ACTION_LABELS.attack,
  help: msg(
    "Declares an attack. The target then picks a DV. It takes the weapon's Speed, hit or miss, and 1 off your DV. A point of Legend or Willpower adds successes.",
  ),
  who: ready,
  params: { target: TARGET, with: WITH, ...EXTRAS },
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
  params: {
    target: TARGET,
    with: WITH,
    'second-target': param.optionalFighter({ label: msg('Second target, if another'), among }),
    'second-with': param.optionalChoice({ ...armChoice(msg('Second means, if another')), advanced: true }),
    drop: param.choice({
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
