import { msg } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import { isHeld } from '../../../effects/hold';
import { preventer } from '../../../effects/prevention';
import { opponents, outcomeOf, type Fight, type Fighter } from '../../../fight/fight';
import type { Tactic } from '../../../fight/fight-rules';
import type { TypedCommand } from '../../../fight/typed-command';
import { expectedAmount } from '../../../sheet/amount';
import { itemKey } from '../../../sheet/items';
import { effectOfKind, gauge, missing } from '../../../sheet/state';
import { care, giving, isFailing, rise } from '../../../techniques/advice';
import { failingAmount } from '../../../techniques/cost';
import { effectsOn, type Remedy } from '../../../techniques/outcome';
import { techniquesFor } from '../../../techniques/use';
import { Best, bestTargets, type Aimed } from '../../../techniques/weighing';
import { pass, use, wait } from '../commands/actions';
import { attack } from '../commands/attack';
import { defend } from '../commands/defend';
import { escape, move } from '../commands/movement';
import { reactionCommands } from '../commands/reactions';
import { technique as techniqueCommand } from '../commands/technique';
import type { Blow, Forum } from '../game';
import { harmOf, reaches, techniqueStrike, withDurations, type Strike } from '../sheet/strikes';
import { coversFor, threatened } from './blow';
import { damageOf, type Stake } from './damage';
import { actionRefusal, helplessness, inaction } from './hindrances';
import { distance } from './line';
import { blowOn } from './turn';
import { chanceOf, effectsWorth, loss, price, spareLife, WORTH } from './worth';

/** The turns that backing out of melee is taken to cost, since the opponent follows. */
const RETREAT = 10;

const CARE = { technique: techniqueCommand, use };
const { take, dodge, counter, resist } = reactionCommands;

function safestReaction({ rules }: Fight<Forum>, by: Fighter<Forum>, blow: Blow): TypedCommand<Forum> {
  const hero = prepared(rules, by);
  const gamble = (percentage: number, stake: Stake, reward: number): number => {
    const chance = chanceOf(percentage);
    return chance * reward - (1 - chance) * loss(rules, by, blow, stake);
  };
  const best = new Best(-loss(rules, by, blow, 'take'), take.typed(by));
  best.weigh(gamble(hero.score('dodge'), 'dodge', WORTH.dodgeBonus), dodge.typed(by));
  best.weigh(gamble(hero.score('counter'), 'counter', WORTH.doubled), counter.typed(by));
  for (const technique of techniquesFor(rules, by, 'defense')) {
    const cost = price(rules, by, technique);
    if (cost === Infinity) continue;
    const { skill, bonus, damage } = techniqueStrike(hero, technique);
    const reward = expectedAmount(rules, by, damage) * WORTH.damagePoint;
    const worth = gamble(skill.value + bonus, rules.get('failed-defense'), reward) - cost;
    best.weigh(worth, defend.typed(by, { technique, target: by }));
  }
  return best.choice;
}

type BestAction = Best<TypedCommand<Forum> | undefined>;

/** A strike at those whom it reaches, and the moves toward the others, whose worth is spread over the turns on the way. */
function weighStrike(fight: Fight<Forum>, by: Fighter<Forum>, strike: Strike, best: BestAction): void {
  const { rules } = fight;
  const { skill, bonus, technique } = strike;
  const cost = technique ? price(rules, by, technique) : 0;
  if (cost === Infinity || failingAmount(rules, by, strike) !== undefined) return;
  const harm = harmOf(strike, Math.max(0, expectedAmount(rules, by, strike.damage)));
  const blow = { harm, doubled: by.status.doubled };
  const hits: Aimed<Forum>[] = [];
  const missed: Aimed<Forum>[] = [];
  for (const target of opponents(fight, by)) {
    if (blowOn(fight, target)) continue;
    // Between equal blows, the one on the weaker target.
    const bias = 1 + 0.01 / gauge(target, 'life');
    const worth = bias * chanceOf(skill.value + bonus) * loss(rules, target, blow, 'take');
    (reaches(strike, distance(by, target)) ? hits : missed).push({ target, worth });
  }
  const { target, worth } = bestTargets(hits, technique, cost);
  best.weigh(
    worth,
    technique ? techniqueCommand.typed(by, { technique, target }) : attack.typed(by, { weapon: strike, target }),
  );
  if (missed.length === 0 || preventer(rules, by, 'move') || isHeld(rules, by)) return;
  for (const far of missed) {
    const gap = distance(by, far.target);
    const step = move.typed(by, { target: far.target, direction: gap > 0 ? 'closer' : 'away' });
    best.weigh((far.worth - cost) / (1 + (gap || RETREAT)), step);
  }
}

function bestAttack(fight: Fight<Forum>, by: Fighter<Forum>, withTechniques: boolean): BestAction {
  const best: BestAction = new Best(0, undefined);
  if (preventer(fight.rules, by, 'attack')) return best;
  for (const strike of prepared(fight.rules, by).profile.strikes)
    if (withTechniques || !strike.technique) weighStrike(fight, by, strike, best);
  return best;
}

/** Its best attack, unless an item or a support technique that it could use on itself is worth more. */
function bestAction(fight: Fight<Forum>, by: Fighter<Forum>): TypedCommand<Forum> | undefined {
  const { rules } = fight;
  const best = bestAttack(fight, by, true);
  const boost = (source: Remedy): number => {
    if (source.effect === undefined) return 0;
    const timed = withDurations(rules, source);
    return effectsWorth(rules, by, [...effectsOn(rules, timed, 'target'), ...effectsOn(rules, timed, 'self')]);
  };
  for (const item of rules.prepare(by.character).items) {
    if (gauge(by, itemKey(item)) === 0 || failingAmount(rules, by, item) !== undefined) continue;
    const heals = expectedAmount(rules, by, item.heals ?? 0);
    const healing = missing(by, 'life') >= heals ? heals * WORTH.healing : 0;
    const curing = item.cures && effectOfKind(by, item.cures) ? WORTH.poison * 2 : 0;
    best.weigh(healing + curing + boost(item), use.typed(by, { item, target: by }));
  }
  for (const technique of techniquesFor(rules, by, 'support')) {
    const { skill, bonus } = techniqueStrike(prepared(rules, by), technique);
    const worth = chanceOf(skill.value + bonus) * boost(technique) - price(rules, by, technique);
    best.weigh(worth, techniqueCommand.typed(by, { technique }));
  }
  return best.choice;
}

/** Care for whoever is failing, within reach. A fighter's items for itself are weighed against its attacks instead. */
function firstAid(fight: Fight<Forum>, by: Fighter<Forum>): TypedCommand<Forum> | undefined {
  const { rules } = fight;
  const given = care(fight, by, (source, kind, patient) => {
    const gap = distance(by, patient);
    if (kind === 'item') return patient !== by && (gap === 0 || rules.get('item-reach') === 'any');
    const technique = techniquesFor(rules, by, 'support').find((known) => known === source);
    return (
      technique !== undefined && price(rules, by, technique) < Infinity && (patient === by || reaches(technique, gap))
    );
  });
  return giving(CARE, by, given);
}

/** Rises again, or answers for an ally who is failing or whom the blow would fell. */
function stepIn(fight: Fight<Forum>, by: Fighter<Forum>): TypedCommand<Forum> | undefined {
  const { rules, board } = fight;
  if (by.out) return board.blow ? undefined : giving(CARE, by, rise(fight, by));
  if (techniquesFor(rules, by, 'defense').length === 0 || outcomeOf(fight)) return undefined;
  for (const target of threatened(fight)) {
    const blow = blowOn(fight, target);
    const technique = blow && coversFor(fight, blow, by, target).find((cover) => price(rules, by, cover) < Infinity);
    if (technique && (isFailing(fight, target) || damageOf(rules, target, blow, 'take') > spareLife(target)))
      return defend.typed(by, { technique, target });
  }
  return undefined;
}

/**
 * What every tactic does alike: it resists, passes when it must, and breaks free when it has nothing better to do. It
 * answers at once a blow that could wait.
 */
function playing(
  react: (fight: Fight<Forum>, by: Fighter<Forum>, blow: Blow) => TypedCommand<Forum>,
  act: (fight: Fight<Forum>, by: Fighter<Forum>) => TypedCommand<Forum> | undefined,
  help?: Tactic<Forum>['interject'],
): Omit<Tactic<Forum>, 'help'> {
  const choose: Tactic<Forum>['choose'] = (fight, by) => {
    if (!by) return wait.typed();
    const { rules } = fight;
    const blow = blowOn(fight, by);
    if (blow) {
      if (helplessness(rules, by)) return take.typed(by);
      return blow.harm.resistedBy === undefined ? react(fight, by, blow) : resist.typed(by);
    }
    if (inaction(rules, by) !== undefined) return pass.typed(by);
    const action = actionRefusal(rules, by) === undefined ? act(fight, by) : undefined;
    return action ?? (isHeld(rules, by) ? escape.typed(by) : pass.typed(by));
  };
  return {
    choose,
    interject: (fight, by) => (!fight.board.blow && blowOn(fight, by) ? choose(fight, by) : help?.(fight, by)),
  };
}

export const tactics: Readonly<Record<string, Tactic<Forum>>> = {
  sensible: {
    help: msg(
      'Heals, revives and covers whoever is failing. Otherwise picks the attack, technique or item that is worth most, and the reaction that should cost least.',
    ),
    ...playing(safestReaction, (fight, by) => firstAid(fight, by) ?? bestAction(fight, by), stepIn),
  },
  steady: {
    help: msg('Attacks with its best weapon, uses no item or technique, and takes every blow.'),
    ...playing(
      (_, by) => take.typed(by),
      (fight, by) => bestAttack(fight, by, false).choice,
    ),
  },
  reckless: {
    help: msg('Always attacks, never uses an item, and tries to counter every blow.'),
    ...playing(
      (_, by) => counter.typed(by),
      (fight, by) => bestAttack(fight, by, true).choice,
    ),
  },
};
