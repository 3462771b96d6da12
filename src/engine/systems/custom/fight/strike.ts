import { msg, type Label } from '../../../../text/translate';
import type { Check } from '../../../dice/check';
import { rollCheck, type Roll } from '../../../dice/roll';
import type { EffectData } from '../../../effects/effect';
import { addEffects, useUp } from '../../../effects/lifetime';
import type { Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { facesBySides, sameFaces } from '../../../fight/replay';
import type { Expression } from '../../../formula/expression';
import { ONES } from '../../../odds/foresee';
import type { Ruleset } from '../../../ruleset';
import type { Amount } from '../../../sheet/amount';
import { knownGauge } from '../../../sheet/gauge-names';
import { adjustments } from '../../../sheet/plan';
import { modifierTerm } from '../../../sheet/sheet-roll';
import { wornArmor } from '../../../sheet/state';
import { costOf, pay } from '../../../techniques/cost';
import { effectsOn } from '../../../techniques/outcome';
import { rulebookOf, type GameRoll, type Outcome } from '../file/rulebook';
import type { Blow, Custom } from '../game';
import type { Cast } from '../sheet/scene';
import { takesGamesAttack, type Strike } from '../sheet/strikes';
import { weaponLabel } from '../sheet/unarmed';
import { adjusted, threaten } from './blow';
import { attackScene, defenseTerms, facing, planAttack, planOutcomeDamage } from './plans';
import { spendAction } from './turn';

export function fieldRoller(referee: Referee<Custom>, by: Fighter<Custom>): Cast['rollField'] {
  return (label, check) => referee.rollCheck(by, label, check).total;
}

/** Rolls one of the game's rolls, and puts on the roller what its outcome brings. */
export function rollOutcome(
  referee: Referee<Custom>,
  by: Fighter<Custom>,
  label: Label,
  { outcomes }: GameRoll,
  check: Check,
): { roll: Roll; outcome?: Outcome } {
  const roll = referee.rollCheck(by, label, check);
  const outcome = outcomes[roll.rank ?? -1];
  useUp(referee, by, check.terms);
  addEffects(referee, by, outcome?.effects ?? []);
  return { roll, outcome };
}

/** A figure that is written as such needs no line in the log. */
export function rollDamage(
  referee: Referee<Custom>,
  by: Fighter<Custom>,
  label: Label,
  check: Check,
): Pick<Roll, 'total' | 'thrown'> {
  if (check.dice.length === 0 && check.terms.every(({ label }) => label === ''))
    return { total: check.bonus, thrown: [] };
  const roll = referee.rollCheck(by, label, check);
  useUp(referee, by, check.terms);
  return roll;
}

/** The damage that a technique states for itself. */
export function ownDamage(referee: Referee<Custom>, by: Fighter<Custom>, amount: Amount | null): number | null {
  if (amount === null) return null;
  const value = Math.max(0, referee.amount(by, msg('Damage'), amount));
  return adjusted(referee, by, value, adjustments(referee.rules, by, 'damage'));
}

/** What a technique says of where its damage goes. */
export function aimOf(
  { system }: Ruleset<Custom>,
  technique: Custom['technique'],
): Pick<Blow, 'ignoresArmor' | 'gauge'> {
  const gauge = knownGauge(system, technique['damage-to'] ?? '')?.key;
  return { ...(technique['ignores-armor'] && { ignoresArmor: true }), ...(gauge !== undefined && { gauge }) };
}

/** What an attack that hits is about to do. */
type Hit = Pick<Blow, 'total' | 'damage' | 'stopped' | 'effects'>;

/** One attack: its user, its means and its modifier, for each of its targets in turn. */
class Attack {
  /** A technique's own roll and damage serve for all its targets. */
  private ownHit?: Hit | null;

  constructor(
    private readonly referee: Referee<Custom>,
    private readonly by: Fighter<Custom>,
    private readonly strike: Strike,
    private readonly modifier: number,
  ) {}

  /** `null` for a miss. */
  against(target: Fighter<Custom>): Hit | null {
    const { rules } = this.referee;
    const { attack } = rulebookOf(rules);
    const { technique } = this.strike;
    if (attack && (!technique || takesGamesAttack(rules, technique))) return this.byGame(attack, target);
    if (this.ownHit === undefined) this.ownHit = this.byOwnRoll(technique?.roll);
    return this.ownHit;
  }

  private byOwnRoll(text: string | undefined): Hit | null {
    const { referee, by, strike } = this;
    const request = { purpose: 'attack', terms: [modifierTerm(this.modifier)] } as const;
    const roll =
      text === undefined
        ? undefined
        : referee.roll(by, msg('Attack'), { ...request, expression: referee.rules.parse(text) });
    if (roll?.success === false) return null;
    return {
      total: roll?.total ?? null,
      damage: ownDamage(referee, by, strike.damage ?? null),
      stopped: 0,
      effects: [],
    };
  }

  private byGame(attack: GameRoll, target: Fighter<Custom>): Hit | null {
    const { referee, by, strike } = this;
    const scene = attackScene(referee.rules, by, target, strike, fieldRoller(referee, by));
    const check = planAttack(attack, scene, this.modifier);
    const { roll, outcome } = rollOutcome(referee, by, msg('Attack'), attack, check);
    useUp(referee, target, defenseTerms(scene));
    const effects: readonly EffectData[] = outcome?.targetEffects ?? [];
    if (!outcome?.success) {
      addEffects(referee, target, effects);
      return null;
    }
    const hit = { total: roll.total, effects, stopped: 0 };
    if (strike.damage !== undefined) return { ...hit, damage: ownDamage(referee, by, strike.damage) };
    return { ...hit, damage: null, ...(outcome.damage && this.damageOf(outcome.damage, target, check, roll)) };
  }

  private damageOf(
    formula: Expression,
    target: Fighter<Custom>,
    check: Check,
    roll: Roll,
  ): Pick<Hit, 'damage' | 'stopped'> {
    const { referee, by, strike } = this;
    const { rules } = referee;
    const added = adjustments(rules, by, 'damage');
    const plan = (met: Fighter<Custom>): Check =>
      planOutcomeDamage(formula, attackScene(rules, by, met, strike, undefined), check, roll, added);
    const planned = plan(target);
    const bare = wornArmor(target)?.life === undefined ? undefined : plan(facing(target, true));
    const rolled = rollDamage(referee, by, msg('Damage'), planned);
    // Both are worked out on the faces that fell, since a ruling may have changed the total.
    const onSameFaces = (one: Check): number =>
      Math.max(0, rollCheck(one, sameFaces(facesBySides([rolled]), ONES)).total);
    return {
      damage: Math.max(0, rolled.total),
      stopped: bare ? Math.max(0, onSameFaces(bare) - onSameFaces(planned)) : 0,
    };
  }
}

/** The game's attack is rolled for each target, since its outcomes read that target. */
export function strikeAt(
  referee: Referee<Custom>,
  by: Fighter<Custom>,
  strike: Strike,
  targets: readonly Fighter<Custom>[],
  modifier: number,
): void {
  const { rules } = referee;
  const { weapon, technique } = strike;
  spendAction(referee, by);
  for (const target of targets) referee.tell('attacks', { by, target, details: { weapon: weaponLabel(weapon) } });
  if (technique) pay(referee, by, costOf(rules, by, technique));
  const attack = new Attack(referee, by, strike, modifier);
  const resistedBy = technique?.['resisted-by'];
  const blows = targets.flatMap((target): Blow[] => {
    const hit = attack.against(target);
    if (!hit) referee.tell('misses', { by, target });
    if (!hit) return [];
    return [
      {
        ...{ by: by.id, target: target.id, weapon, ...hit },
        effects: [...hit.effects, ...(technique ? effectsOn(rules, technique, 'target') : [])],
        ownEffects: technique ? effectsOn(rules, technique, 'self') : [],
        ...(technique && aimOf(rules, technique)),
        ...(resistedBy !== undefined && { resistedBy }),
      },
    ];
  });
  threaten(referee, blows);
}
