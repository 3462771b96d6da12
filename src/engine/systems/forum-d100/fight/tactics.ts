import { msg } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import { isHeld, whileHeld } from '../../../effects/hold';
import { prevention } from '../../../effects/prevention';
import type { Command } from '../../../fight/command';
import { opponents, outcomeOf, type Fight, type Fighter } from '../../../fight/fight';
import type { Tactic } from '../../../fight/fight-rules';
import { expectedAmount } from '../../../sheet/amount';
import { itemKey, itemsOf } from '../../../sheet/meters';
import { effectOfKind, gauge, missing } from '../../../sheet/state';
import { care, isFailing, rise } from '../../../techniques/advice';
import { mostTargets } from '../../../techniques/aim';
import { failingAmount } from '../../../techniques/cost';
import { effectsOn, type Remedy } from '../../../techniques/outcome';
import { techniquesFor } from '../../../techniques/use';
import type { Blow, Forum } from '../game';
import { reaches, techniqueStrike, withDurations, type Strike } from '../sheet/strikes';
import { coversFor, threatened } from './blow';
import { damageOf, type Stake } from './damage';
import { actionRefusal, helplessness, inaction } from './hindrances';
import { distance } from './line';
import { blowOn } from './turn';
import { chanceOf, effectsWorth, loss, price, spareLife, WORTH } from './worth';

/** The turns that backing out of melee is taken to cost, since the opponent follows. */
const RETREAT = 10;

interface Choice {
  readonly command: Command;
  readonly worth: number;
}

/** Of equal choices, the first. */
function best(choices: readonly Choice[], least: number): Command | undefined {
  let found: Choice | undefined;
  for (const choice of choices) if (choice.worth > (found?.worth ?? least)) found = choice;
  return found?.command;
}

function safestReaction({ rules }: Fight<Forum>, by: Fighter<Forum>, blow: Blow): Command {
  const hero = prepared(rules, by);
  const gamble = (command: Command, percentage: number, stake: Stake, reward: number, cost = 0): Choice => {
    const chance = chanceOf(percentage);
    return { command, worth: chance * reward - (1 - chance) * loss(rules, by, blow, stake) - cost };
  };
  const defenses = techniquesFor(rules, by, 'defense').flatMap((technique) => {
    const cost = price(rules, by, technique);
    if (cost === Infinity) return [];
    const { name, skill, bonus, damage } = techniqueStrike(hero, technique);
    const reward = expectedAmount(rules, by, damage) * WORTH.damagePoint;
    return gamble({ do: 'defend', technique: name }, skill.value + bonus, rules.get('failed-defense'), reward, cost);
  });
  const choices = [
    gamble({ do: 'dodge' }, hero.score('dodge'), 'dodge', WORTH.dodgeBonus),
    gamble({ do: 'counter' }, hero.score('counter'), 'counter', WORTH.doubled),
    ...defenses,
  ];
  return best(choices, -loss(rules, by, blow, 'take')) ?? { do: 'take' };
}

/** A strike at those whom it reaches, and the moves toward the others, whose worth is spread over the turns on the way. */
function strikeChoices(fight: Fight<Forum>, by: Fighter<Forum>, strike: Strike): Choice[] {
  const { rules } = fight;
  const { name, skill, bonus, technique } = strike;
  const cost = technique ? price(rules, by, technique) : 0;
  if (cost === Infinity || failingAmount(rules, by, strike) !== undefined) return [];
  const harm = { ...strike.harm, damage: Math.max(0, expectedAmount(rules, by, strike.damage)) };
  const mayMove = (prevention(rules, by, 'move') ?? whileHeld(rules, by)) === undefined;
  const hits: { target: string; worth: number }[] = [];
  const moves: Choice[] = [];
  for (const target of opponents(fight, by)) {
    if (blowOn(fight, target)) continue;
    const gap = distance(by, target);
    // Between equal blows, the one on the weaker target.
    const bias = 1 + 0.01 / gauge(target, 'life');
    const worth =
      bias * chanceOf(skill.value + bonus) * loss(rules, target, { harm, doubled: by.status.doubled }, 'take');
    if (reaches(strike, gap)) hits.push({ target: target.name, worth });
    else if (mayMove) {
      const command = { do: 'move', target: target.name, direction: gap > 0 ? 'closer' : 'away' };
      moves.push({ command, worth: (worth - cost) / (1 + (gap || RETREAT)) });
    }
  }
  const aimed = hits.sort((one, other) => other.worth - one.worth).slice(0, technique ? mostTargets(technique) : 1);
  const target = aimed.length === 1 ? aimed[0]?.target : aimed.map((hit) => hit.target);
  const command = technique ? { do: 'technique', technique: name, target } : { do: 'attack', weapon: name, target };
  return [{ command, worth: aimed.reduce((sum, { worth }) => sum + worth, -cost) }, ...moves];
}

function attacks(fight: Fight<Forum>, by: Fighter<Forum>, withTechniques: boolean): Choice[] {
  if (prevention(fight.rules, by, 'attack') !== undefined) return [];
  return prepared(fight.rules, by).profile.strikes.flatMap((strike) =>
    strike.technique && !withTechniques ? [] : strikeChoices(fight, by, strike),
  );
}

/** The items and the support techniques that a fighter could use on itself. */
function remedies({ rules }: Fight<Forum>, by: Fighter<Forum>): Choice[] {
  const boost = (source: Remedy): number => {
    const timed = withDurations(rules, source);
    return effectsWorth(rules, by, [...effectsOn(rules, timed, 'target'), ...effectsOn(rules, timed, 'self')]);
  };
  const items = itemsOf(by.character).flatMap((item) => {
    if (gauge(by, itemKey(item)) === 0 || failingAmount(rules, by, item) !== undefined) return [];
    const heals = expectedAmount(rules, by, item.heals ?? 0);
    const healing = missing(by, 'life') >= heals ? heals * WORTH.healing : 0;
    const curing = item.cures && effectOfKind(by, item.cures) ? WORTH.poison * 2 : 0;
    return { command: { do: 'use', item: item.name }, worth: healing + curing + boost(item) };
  });
  const techniques = techniquesFor(rules, by, 'support').map((technique) => {
    const { name, skill, bonus } = techniqueStrike(prepared(rules, by), technique);
    const worth = chanceOf(skill.value + bonus) * boost(technique) - price(rules, by, technique);
    return { command: { do: 'technique', technique: name }, worth };
  });
  return [...items, ...techniques];
}

/** Care for whoever is failing, within reach. A fighter's items for itself are weighed against its attacks instead. */
function firstAid(fight: Fight<Forum>, by: Fighter<Forum>): Command | undefined {
  const { rules } = fight;
  return care(fight, by, (source, kind, patient) => {
    const gap = distance(by, patient);
    if (kind === 'item') return patient !== by && (gap === 0 || rules.get('item-reach') === 'any');
    const technique = techniquesFor(rules, by, 'support').find((known) => known === source);
    return (
      technique !== undefined && price(rules, by, technique) < Infinity && (patient === by || reaches(technique, gap))
    );
  });
}

/** Rises again, or answers for an ally who is failing or whom the blow would fell. */
function stepIn(fight: Fight<Forum>, by: Fighter<Forum>): Command | undefined {
  const { rules, board } = fight;
  if (by.out) return board.blow ? undefined : rise(fight, by);
  for (const target of outcomeOf(fight) ? [] : threatened(fight)) {
    const blow = blowOn(fight, target);
    const technique = blow && coversFor(fight, blow, by, target).find((cover) => price(rules, by, cover) < Infinity);
    if (technique && (isFailing(fight, target) || damageOf(rules, target, blow, 'take') > spareLife(target)))
      return { do: 'defend', by: by.name, technique: technique.name, target: target.name };
  }
  return undefined;
}

/**
 * What every tactic does alike: it resists, passes when it must, and breaks free when it has nothing better to do. It
 * answers at once a blow that could wait.
 */
function playing(
  react: (fight: Fight<Forum>, by: Fighter<Forum>, blow: Blow) => Command,
  act: (fight: Fight<Forum>, by: Fighter<Forum>) => Command | undefined,
  help?: Tactic<Forum>['interject'],
): Omit<Tactic<Forum>, 'help'> {
  const move = (fight: Fight<Forum>, by: Fighter<Forum>): Command => {
    const { rules } = fight;
    const blow = blowOn(fight, by);
    if (blow) {
      if (helplessness(rules, by)) return { do: 'take' };
      return blow.harm.resistedBy === undefined ? react(fight, by, blow) : { do: 'resist' };
    }
    if (inaction(rules, by) !== undefined) return { do: 'pass' };
    const action = actionRefusal(rules, by) === undefined ? act(fight, by) : undefined;
    return action ?? { do: isHeld(rules, by) ? 'escape' : 'pass' };
  };
  const choose: Tactic<Forum>['choose'] = (fight, by) => (by ? { ...move(fight, by), by: by.name } : { do: 'wait' });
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
    ...playing(
      safestReaction,
      (fight, by) => firstAid(fight, by) ?? best([...attacks(fight, by, true), ...remedies(fight, by)], 0),
      stepIn,
    ),
  },
  steady: {
    help: msg('Attacks with its best weapon, uses no item or technique, and takes every blow.'),
    ...playing(
      () => ({ do: 'take' }),
      (fight, by) => best(attacks(fight, by, false), 0),
    ),
  },
  reckless: {
    help: msg('Always attacks, never uses an item, and tries to counter every blow.'),
    ...playing(
      () => ({ do: 'counter' }),
      (fight, by) => best(attacks(fight, by, true), 0),
    ),
  },
};
