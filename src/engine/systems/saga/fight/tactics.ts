import { msg } from '../../../../text/translate';
import { isHeld } from '../../../effects/hold';
import { preventer } from '../../../effects/prevention';
import { fighterAt, outcomeOf, type Fight, type Fighter } from '../../../fight/fight';
import type { Tactic } from '../../../fight/fight-rules';
import type { TypedCommand } from '../../../fight/typed-command';
import { gauge } from '../../../sheet/state';
import { care, giving, isFailing, rise } from '../../../techniques/advice';
import { mostTargets } from '../../../techniques/aim';
import { canTry, costOf, failingAmount } from '../../../techniques/cost';
import { Best, weakestFirst } from '../../../techniques/weighing';
import { escape, pass } from '../commands/actions';
import { attack as attackCommand } from '../commands/attack';
import { declare, reaction } from '../commands/declarations';
import { defend } from '../commands/defend';
import { technique as techniqueCommand, use } from '../commands/technique';
import type { Attack, Saga } from '../game';
import { BARE_HANDS, weaponOf } from '../sheet/weapons';
import { helpers, maySwitchAgainst, usableGuards } from './answers';
import { defenseScore } from './defense';
import { plansAgainst, type Plan } from './plans';
import { isDue, mostActions, penaltyOf } from './turn';

const CARE = { technique: techniqueCommand, use };

interface Style {
  /** The fewest and the most actions that it declares. */
  readonly actions: readonly [number, number];
  readonly switches: (fighter: Fighter<Saga>) => boolean;
}

/** A tactic never gives more than half of the life that is left for a technique. */
function isSafe({ rules }: Fight<Saga>, by: Fighter<Saga>, technique: Saga['technique']): boolean {
  return (costOf(rules, by, technique).life ?? 0) <= gauge(by, 'life') / 2;
}

/** The best attack that the fighter can make and pay for now. */
function bestPlan(
  fight: Fight<Saga>,
  by: Fighter<Saga>,
  foes: readonly Fighter<Saga>[],
  penalty: number,
): Best<Plan | undefined> {
  const { rules } = fight;
  const best = new Best<Plan | undefined>(-Infinity, undefined);
  for (const plan of foes[0] ? plansAgainst(rules, by, foes[0], penalty) : []) {
    const { weapon, technique } = plan;
    const worth = technique
      ? plan.worth * Math.min(foes.length, mostTargets(technique)) - (costOf(rules, by, technique).life ?? 0)
      : plan.worth;
    if (worth <= best.worth || failingAmount(rules, by, weapon) !== undefined) continue;
    if (!technique || (canTry(rules, by, technique) && isSafe(fight, by, technique))) best.weigh(worth, plan);
  }
  return best;
}

function declaration(fight: Fight<Saga>, by: Fighter<Saga>, { actions: [fewest, most] }: Style): TypedCommand<Saga> {
  const { rules } = fight;
  const allowed = mostActions(rules, by);
  const foes = weakestFirst(fight, by);
  // Breaking free and giving care are worth a full pool of dice.
  const highest = Math.min(allowed, isHeld(rules, by) || care(fight, by) ? fewest : most);
  const best = new Best<{ actions?: number; plan?: Plan }>(-Infinity, {});
  for (let actions = Math.max(1, Math.min(fewest, allowed)); actions <= highest; actions++) {
    const { choice: plan, worth } = bestPlan(fight, by, foes, penaltyOf(rules, by, actions));
    best.weigh(plan ? actions * worth : 0, { actions, plan });
  }
  const { actions, plan } = best.choice;
  const weapon = plan && plan.technique?.weapon !== false ? weaponOf(rules, by, plan.weapon.key) : undefined;
  return declare.typed(by, { actions, weapon });
}

function action(fight: Fight<Saga>, by: Fighter<Saga>): TypedCommand<Saga> {
  const { rules } = fight;
  const remedy = giving(CARE, by, care(fight, by));
  if (remedy) return remedy;
  if (isHeld(rules, by)) return escape.typed(by);
  const foes = weakestFirst(fight, by);
  if (foes.length === 0 || by.status.survival || preventer(rules, by, 'attack')) return pass.typed(by, { all: true });
  const plan = bestPlan(fight, by, foes, by.status.penalty).choice;
  const technique = plan?.technique;
  const target = foes.slice(0, technique ? mostTargets(technique) : 1);
  return attackCommand.typed(by, { target, weapon: weaponOf(rules, by, plan?.weapon.key ?? BARE_HANDS), technique });
}

/** The defense that raises most what the attack must reach. One that only strikes back is still worth using. */
function bestGuard(fight: Fight<Saga>, attack: Attack, by: Fighter<Saga>): Saga['technique'] | undefined {
  const { rules } = fight;
  const best = new Best<Saga['technique'] | undefined>(0, undefined);
  for (const technique of usableGuards(fight, attack, by)) {
    if (!isSafe(fight, by, technique)) continue;
    const gain =
      attack.difficulty === null
        ? defenseScore(rules, by, technique) - defenseScore(rules, fighterAt(fight, attack.target))
        : (technique.defense ?? 0);
    const strikesBack = technique.damage !== undefined || technique.effect !== undefined;
    best.weigh(gain + (strikesBack ? 0.5 : 0), technique);
  }
  return best.choice;
}

function interject(fight: Fight<Saga>, by: Fighter<Saga>): TypedCommand<Saga> | undefined {
  const { attack } = fight.board;
  if (!attack || outcomeOf(fight)) return giving(CARE, by, rise(fight, by));
  const target = fighterAt(fight, attack.target);
  if (by.side !== target.side || !isFailing(fight, target) || !helpers(fight, attack).includes(by)) return undefined;
  const technique = bestGuard(fight, attack, by);
  return technique && defend.typed(by, { technique });
}

function playing(style: Style): Omit<Tactic<Saga>, 'help'> {
  return {
    interject,
    choose(fight, by) {
      const { attack, segment } = fight.board;
      if (!by) return reaction.typed();
      if (!attack) return segment === 0 ? declaration(fight, by, style) : action(fight, by);
      const survival = style.switches(by) && maySwitchAgainst(fight, attack);
      return defend.typed(by, { survival, technique: bestGuard(fight, attack, by) });
    },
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
    ...playing({ actions: [1, 5], switches: hasNothingToLose }),
  },
  careful: {
    help: msg('Declares one action, with no penalty, and switches to Mode Survie once it is spent.'),
    ...playing({ actions: [1, 1], switches: hasNothingToLose }),
  },
  reckless: {
    help: msg('Declares three actions or more, and never switches to Mode Survie.'),
    ...playing({ actions: [3, 5], switches: () => false }),
  },
};
