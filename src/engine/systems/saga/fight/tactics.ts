import { msg } from '../../../../text/translate';
import { effectList } from '../../../effects/effect';
import type { Command } from '../../../fight/command';
import { opponents, type Fight, type Fighter } from '../../../fight/fight';
import type { Tactic } from '../../../fight/fight-rules';
import type { Character } from '../../../game';
import { chanceOf, meanOf } from '../../../odds/odds';
import type { Ruleset } from '../../../ruleset';
import { usualAmount } from '../../../sheet/amount';
import { formulaValue, planCheck } from '../../../sheet/plan';
import { remembered } from '../../../sheet/remember';
import { gauge, type CharacterState } from '../../../sheet/state';
import type { Saga } from '../game';
import { attackRoll, damageRoll, diceTerm, soakRoll, type Stroke } from '../sheet/rolls';
import { defenseWith, rangedDifficulty, weaponsOf } from '../sheet/weapons';
import { totalToHit } from './blow';
import { isDue, penaltyFor, SEGMENTS } from './turn';

/** The best stroke for a number of actions, and the life that they are worth together. */
interface Plan extends Stroke {
  readonly actions: number;
  readonly worth: number;
}

/** A blow whose usual damage is soaked still wounds now and then. */
const LEAST_WOUNDS = 0.5;

function planFor(rules: Ruleset<Saga>, by: CharacterState<Saga>, target: CharacterState<Saga>, actions: number): Plan {
  const { character } = by;
  const defense = defenseWith(rules, target, weaponsOf(rules, target.character)[0]);
  const soak = meanOf(planCheck(rules, target, soakRoll(rules, target)));
  const plans = weaponsOf(rules, character).flatMap((weapon) =>
    [null, ...character.techniques].map((technique): Plan => {
      const stroke = { weapon, technique };
      const toHit = totalToHit(rules, weapon.ranged ? rangedDifficulty(rules, by) : defense);
      const request = attackRoll(rules, character, stroke, toHit, [diceTerm('', -penaltyFor(actions))]);
      const damage = meanOf(
        planCheck(rules, by, damageRoll(rules, stroke, { bonus: usualAmount(stroke.weapon.damage), margin: 0 })),
      );
      const wounds = Math.max(LEAST_WOUNDS, formulaValue(rules, 'wounds', target.character, { damage, soak }));
      const hindrance = -(effectList(technique?.effect)[0]?.value ?? 0) / 2;
      return { ...stroke, actions, worth: actions * chanceOf(planCheck(rules, by, request)) * (wounds + hindrance) };
    }),
  );
  return best(plans);
}

function best(plans: readonly Plan[]): Plan {
  return plans.reduce((kept, plan) => (plan.worth > kept.worth ? plan : kept));
}

/** An attacker's cached plans, by target and then by whether the target wears its armor. */
const plansOf = remembered<Saga, WeakMap<Character<Saga>, (readonly Plan[])[]>>(() => new WeakMap());

/** One plan for each number of actions. Effects are left out, so that the plans can be cached. */
function plansAgainst(rules: Ruleset<Saga>, by: Fighter<Saga>, target: Fighter<Saga>): readonly Plan[] {
  const known = plansOf(rules, by.character);
  let byArmor = known.get(target.character);
  if (!byArmor) known.set(target.character, (byArmor = []));
  return (byArmor[Number(target.armored)] ??= SEGMENTS.map((actions) =>
    planFor(rules, { ...by, effects: [] }, { ...target, effects: [] }, actions),
  ));
}

interface Style {
  /** The plans that it picks from. */
  readonly among: (plans: readonly Plan[]) => readonly Plan[];
  readonly switches: (fighter: Fighter<Saga>) => boolean;
}

function weakest(fight: Fight<Saga>, by: Fighter<Saga>): Fighter<Saga> {
  return opponents(fight, by).reduce((kept, next) => (gauge(next, 'life') < gauge(kept, 'life') ? next : kept));
}

function playing({ among, switches }: Style): Tactic<Saga>['choose'] {
  return (fight, fighter): Command => {
    if (!fighter) return { do: 'reaction' };
    const { name: by, status } = fighter;
    if (fight.board.attack) return { do: 'defend', by, survival: switches(fighter) };
    if (status.survival) return { do: 'pass', by, all: true };
    const target = weakest(fight, fighter);
    const plans = plansAgainst(fight.rules, fighter, target);
    if (fight.board.segment === 0) {
      const { actions, weapon } = best(among(plans));
      return { do: 'declare', by, actions, weapon: weapon.key };
    }
    const { weapon, technique } = plans[status.declared - 1] ?? best(plans);
    return { do: 'attack', by, target: target.name, weapon: weapon.key, technique: technique?.name };
  };
}

function hasNothingToLose({ status }: Fighter<Saga>): boolean {
  return !status.slots.some(isDue);
}

export const tactics: Readonly<Record<string, Tactic<Saga>>> = {
  sensible: {
    help: msg(
      'Declares the actions, weapon and maneuver that should wound most, on the weakest opponent. Switches to Mode Survie once its actions are spent.',
    ),
    choose: playing({ among: (plans) => plans, switches: hasNothingToLose }),
  },
  careful: {
    help: msg('Declares one action, with no penalty, and switches to Mode Survie once it is spent.'),
    choose: playing({ among: (plans) => plans.slice(0, 1), switches: hasNothingToLose }),
  },
  reckless: {
    help: msg('Declares three actions or more, and never switches to Mode Survie.'),
    choose: playing({ among: (plans) => plans.slice(2), switches: () => false }),
  },
};
