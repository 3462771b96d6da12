import { msg } from '../../../../text/translate';
import { isHeld } from '../../../effects/hold';
import { preventer } from '../../../effects/prevention';
import type { Command } from '../../../fight/command';
import { fighterAt, opponents, outcomeOf, type Fight, type Fighter } from '../../../fight/fight';
import type { Tactic } from '../../../fight/fight-rules';
import { gauge } from '../../../sheet/state';
import { care, isFailing, rise } from '../../../techniques/advice';
import { mostTargets } from '../../../techniques/aim';
import { costOf, failingAmount, techniqueRefusal } from '../../../techniques/cost';
import type { Attack, Saga } from '../game';
import { BARE_HANDS } from '../sheet/weapons';
import { helpers, maySwitchAgainst, usableGuards } from './answers';
import { defenseScore } from './defense';
import { plansAgainst, type Plan } from './plans';
import { isDue, mostActions, penaltyOf, SEGMENTS } from './turn';

interface Style {
  /** The fewest and the most actions that it declares. */
  readonly actions: readonly [number, number];
  readonly switches: (fighter: Fighter<Saga>) => boolean;
}

/** A tactic never gives more than half of the life that is left for a technique. */
function isSafe({ rules }: Fight<Saga>, by: Fighter<Saga>, technique: Saga['technique']): boolean {
  return (costOf(rules, by, technique).life ?? 0) <= gauge(by, 'life') / 2;
}

function best<Choice extends { readonly worth: number }>(choices: readonly Choice[]): Choice | undefined {
  return choices.reduce<Choice | undefined>(
    (kept, next) => (kept && kept.worth >= next.worth ? kept : next),
    undefined,
  );
}

function weakestFirst(fight: Fight<Saga>, by: Fighter<Saga>): Fighter<Saga>[] {
  return opponents(fight, by).sort((one, other) => gauge(one, 'life') - gauge(other, 'life'));
}

/** The best attack that the fighter can make and pay for now. */
function bestPlan(
  fight: Fight<Saga>,
  by: Fighter<Saga>,
  foes: readonly Fighter<Saga>[],
  penalty: number,
): Plan | undefined {
  const { rules } = fight;
  const plans = foes[0] ? plansAgainst(rules, by, foes[0], penalty) : [];
  return best(
    plans.flatMap((plan) => {
      const { weapon, technique, worth } = plan;
      if (failingAmount(rules, by, weapon) !== undefined) return [];
      if (!technique) return plan;
      if (techniqueRefusal(rules, by, technique) !== undefined || !isSafe(fight, by, technique)) return [];
      const reached = Math.min(foes.length, mostTargets(technique));
      return { ...plan, worth: worth * reached - (costOf(rules, by, technique).life ?? 0) };
    }),
  );
}

function declaration(fight: Fight<Saga>, by: Fighter<Saga>, { actions: [fewest, most] }: Style): Command {
  const { rules } = fight;
  const allowed = mostActions(rules, by);
  const foes = weakestFirst(fight, by);
  // Breaking free and giving care are worth a full pool of dice.
  const highest = isHeld(rules, by) || care(fight, by) ? fewest : most;
  const counts = SEGMENTS.filter((count) => count >= Math.min(fewest, allowed) && count <= Math.min(highest, allowed));
  const choice = best(
    counts.map((actions) => {
      const plan = bestPlan(fight, by, foes, penaltyOf(rules, by, actions));
      return { actions, plan, worth: actions * (plan?.worth ?? 0) };
    }),
  );
  const weapon = choice?.plan?.technique?.weapon === false ? undefined : choice?.plan?.weapon.key;
  return { do: 'declare', by: by.name, actions: choice?.actions, weapon };
}

function action(fight: Fight<Saga>, by: Fighter<Saga>): Command {
  const { rules } = fight;
  const { name, status } = by;
  const remedy = care(fight, by);
  if (remedy) return remedy;
  if (isHeld(rules, by)) return { do: 'escape', by: name };
  const foes = weakestFirst(fight, by);
  if (foes.length === 0 || status.survival || preventer(rules, by, 'attack'))
    return { do: 'pass', by: name, all: true };
  const plan = bestPlan(fight, by, foes, status.penalty);
  const [weapon, technique] = [plan?.weapon.key ?? BARE_HANDS, plan?.technique];
  const names = foes.slice(0, technique ? mostTargets(technique) : 1).map((foe) => foe.name);
  return { do: 'attack', by: name, target: names.length > 1 ? names : names[0], weapon, technique: technique?.name };
}

/** The defense that raises most what the attack must reach. One that only strikes back is still worth using. */
function bestGuard(fight: Fight<Saga>, attack: Attack, by: Fighter<Saga>): string | undefined {
  const { rules } = fight;
  const guards = usableGuards(fight, attack, by).filter((technique) => isSafe(fight, by, technique));
  const choice = best(
    guards.map((technique) => {
      const gain =
        attack.difficulty === null
          ? defenseScore(rules, by, technique) - defenseScore(rules, fighterAt(fight, attack.target))
          : (technique.defense ?? 0);
      const strikesBack = technique.damage !== undefined || technique.effect !== undefined;
      return { technique, worth: gain + (strikesBack ? 0.5 : 0) };
    }),
  );
  return choice && choice.worth > 0 ? choice.technique.name : undefined;
}

function interject(fight: Fight<Saga>, by: Fighter<Saga>): Command | undefined {
  const { attack } = fight.board;
  if (!attack || outcomeOf(fight)) return rise(fight, by);
  if (!isFailing(fight, fighterAt(fight, attack.target)) || !helpers(fight, attack).includes(by)) return undefined;
  const technique = bestGuard(fight, attack, by);
  return technique === undefined ? undefined : { do: 'defend', by: by.name, technique };
}

function playing(style: Style): Omit<Tactic<Saga>, 'help'> {
  return {
    interject,
    choose(fight, by) {
      const { attack, segment } = fight.board;
      if (!by) return { do: 'reaction' };
      if (!attack) return segment === 0 ? declaration(fight, by, style) : action(fight, by);
      const survival = style.switches(by) && maySwitchAgainst(fight, attack);
      const technique = bestGuard(fight, attack, by);
      return { do: 'defend', by: by.name, survival, ...(technique !== undefined && { technique }) };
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
