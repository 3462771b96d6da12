import { msg, t, translate, type Label } from '../../../../text/translate';
import { whileHeld } from '../../../effects/hold';
import { prevention } from '../../../effects/prevention';
import { writtenFighters } from '../../../fight/choice-param';
import type { Actor, Variant } from '../../../fight/command';
import { opponents, targets, type Fighter } from '../../../fight/fight';
import type { Param } from '../../../fight/param';
import type { Referee } from '../../../fight/referee';
import { failingAmount } from '../../../techniques/cost';
import { aimParam, techniqueParam, type TechniqueChoice } from '../../../techniques/params';
import { techniquesFor } from '../../../techniques/use';
import { askTargets } from '../fight/answers';
import { command, param, type Saga } from '../game';
import type { Adjustment } from '../sheet/rolls';
import { BARE_HANDS, isShot, rangedDifficulty, strokeOf, weaponOf, weaponsOf, type Stroke } from '../sheet/weapons';
import { actionRefusal, anAction } from './actions';
import { adjustments, optionally, weaponChoice } from './params';

export function offenseRefusal({ fight: { rules }, by }: Actor<Saga>): string | undefined {
  if (by.status.survival) return t('{name} is in Mode Survie, which allows no offensive action.', { name: by.name });
  return prevention(rules, by, 'attack') ?? whileHeld(rules, by);
}

export interface AttackOrder extends Stroke, Adjustment {
  readonly target: readonly Fighter<Saga>[];
  readonly difficulty: number | null;
}

/** Declares an attack. It is rolled once its targets have answered. */
export function launch(referee: Referee<Saga>, by: Fighter<Saga>, order: AttackOrder): void {
  const { rules } = referee;
  const { target: aimed, technique, modifier, pool } = order;
  const stroke = strokeOf(rules, by, order.weapon, technique);
  const { weapon } = stroke;
  const isArmed = technique?.weapon !== false;
  if (isArmed && by.status.weapon !== weapon.key) referee.setStatus(by, { weapon: weapon.key });
  const details: Record<string, Label> = {};
  if (isArmed) details.weapon = weapon.name;
  if (technique) details.technique = technique.name;
  const fact = technique ? (isArmed ? 'maneuvers' : 'unleashes') : 'attacks';
  for (const target of aimed) referee.tell(fact, { by, target, details });

  const difficulty = order.difficulty ?? (isShot(stroke) ? rangedDifficulty(rules, by) : null);
  const ids = aimed.map(({ id }) => id);
  askTargets(referee, { by: by.id, target: ids[0] ?? by.id, weapon, technique, modifier, pool, difficulty }, ids);
}

function weapons({ fight: { rules }, by, source }: Actor<Saga>): Variant[] {
  const inHand = weaponOf(rules, by, by.status.weapon);
  const others = weaponsOf(rules, by).filter((weapon) => weapon !== inHand && weapon.key !== BARE_HANDS);
  return [inHand, ...others].map((weapon) => ({
    label: translate(weapon.name),
    preset: { weapon: weapon.key },
    refusal: failingAmount(rules, by, weapon, source),
  }));
}

const maneuvers: TechniqueChoice<Saga> = { among: ({ fight, by }) => techniquesFor(fight.rules, by, 'attack') };
const maneuverTargets = aimParam(maneuvers);

const oneTarget = param.fighter({
  label: msg('Target'),
  player: true,
  among: ({ fight, by }) => targets(fight, by),
  initial: ({ fight, by }) => opponents(fight, by)[0]?.name,
});

/** One fighter or, with a technique, as many as that can strike. */
const target: Param<Actor<Saga>, Fighter<Saga>[]> = {
  ...oneTarget,
  write: writtenFighters,
  read: (given, actor, key) =>
    actor.given?.technique ? maneuverTargets.read(given, actor, key) : [oneTarget.read(given, actor, key)],
};

/** The panel asks for it with a ranged weapon. A script may also give it in melee, in place of the defense score. */
const difficulty = {
  field: param.number({
    label: msg('Difficulty'),
    initial: ({ fight, by }) => rangedDifficulty(fight.rules, by),
    shown: ({ fight, by, given }) => weaponOf(fight.rules, by, given?.weapon).ranged,
  }).field,
  read: param.optionalNumber({ label: msg('Difficulty') }).read,
};

export const attack = command({
  ...anAction,
  label: msg('Attack'),
  help: msg("Rolls the weapon's skill against the defense score. A hit rolls damage against soak."),
  refusal: (actor) => actionRefusal(actor) ?? offenseRefusal(actor),
  variants: weapons,
  params: {
    target,
    weapon: param.choice({
      ...weaponChoice,
      refusal: ({ fight, by, source }, held) => failingAmount(fight.rules, by, held, source),
    }),
    // The panel offers each technique under the command `technique`.
    technique: optionally(techniqueParam(maneuvers)),
    difficulty,
    ...adjustments,
  },
  play: launch,
});
