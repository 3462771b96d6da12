import { msg } from '../../../../text/translate';
import type { Command } from '../../../fight/command';
import { opponents, type Fight, type Fighter } from '../../../fight/fight';
import type { Tactic } from '../../../fight/fight-rules';
import { effectOfKind, gauge, missing } from '../../../sheet/state';
import { score } from '../../../sheet/traits';
import type { Blow, Forum, Harm } from '../game';
import { COMA_UNDER, countOf, itemsOf } from '../sheet/stats';
import { reaches, strikesOf, type AttackOption } from '../sheet/strikes';
import { damageOf, type Reaction } from './blow';
import { isParalyzed } from './conditions';
import { distance } from './line';

/** Rough worths, in points of life, so that unlike choices can be compared. */
const WORTH = { poison: 2, turn: 2.5, penaltyPoint: 0.05, fall: 6, dodgeBonus: 0.5, doubled: 2, healing: 0.8 };

/** The turns that backing out of melee is taken to cost, since the opponent follows. */
const RETREAT = 10;

/** What a blow's penalty, poison or paralysis is worth. One that the target already has is worth nothing. */
function afflictionWorth(target: Fighter<Forum>, { inflicts, paralysisTurns, effect }: Harm): number {
  const penalty = effect && !effectOfKind(target, 'psychic') ? -(effect.value ?? 0) * (effect.rolls ?? 2) : 0;
  const inflicted = inflicts === 'poison' ? WORTH.poison : WORTH.turn * (paralysisTurns ?? 1);
  return penalty * WORTH.penaltyPoint + (inflicts && !effectOfKind(target, inflicts) ? inflicted : 0);
}

function loss(
  { rules }: Fight<Forum>,
  target: Fighter<Forum>,
  blow: Pick<Blow, 'harm' | 'doubled'>,
  reaction: Reaction,
): number {
  const spare = gauge(target, 'life') - COMA_UNDER;
  const damage = damageOf(rules, target, blow, reaction);
  return damage > spare ? spare + WORTH.fall : damage + afflictionWorth(target, blow.harm);
}

function safestReaction(fight: Fight<Forum>, target: Fighter<Forum>, blow: Blow): Reaction {
  const gamble = (reaction: Reaction, reward: number): number => {
    const chance = Math.min(1, score(fight.rules, target.character, reaction) / 100);
    return (1 - chance) * loss(fight, target, blow, reaction) - chance * reward;
  };
  const [dodge, counter] = [gamble('dodge', WORTH.dodgeBonus), gamble('counter', WORTH.doubled)];
  if (loss(fight, target, blow, 'take') <= Math.min(dodge, counter)) return 'take';
  return dodge <= counter ? 'dodge' : 'counter';
}

interface Choice {
  readonly command: Command;
  readonly worth: number;
}

function commandFor(by: Fighter<Forum>, target: Fighter<Forum>, strike: AttackOption): Command {
  const gap = distance(by, target);
  if (!reaches(strike, gap))
    return { do: 'move', by: by.name, target: target.name, direction: gap > 0 ? 'closer' : 'away' };
  return {
    do: 'attack',
    by: by.name,
    target: target.name,
    [strike.harm.psychic ? 'technique' : 'weapon']: strike.name,
  };
}

/** The best attack, or the move toward it. Its worth is spread over the turns that it takes to get there. */
function bestAttack(fight: Fight<Forum>, by: Fighter<Forum>, withTechniques: boolean): Choice[] {
  let best: { target: Fighter<Forum>; strike: AttackOption; worth: number } | undefined;
  for (const target of opponents(fight, by)) {
    const gap = distance(by, target);
    for (const strike of strikesOf(fight.rules, by.character)) {
      const { skill, bonus, harm } = strike;
      if (harm.psychic && !withTechniques) continue;
      const chance = Math.min(1, (skill.value + bonus) / 100);
      const turns = reaches(strike, gap) ? 1 : 1 + (gap || RETREAT);
      // Between equal blows, the one on the weaker target.
      const bias = 1 + 0.01 / gauge(target, 'life');
      const worth = (bias * chance * loss(fight, target, { harm, doubled: by.status.doubled }, 'take')) / turns;
      if (worth > (best?.worth ?? 0)) best = { target, strike, worth };
    }
  }
  return best ? [{ command: commandFor(by, best.target, best.strike), worth: best.worth }] : [];
}

function remedies(by: Fighter<Forum>): Choice[] {
  const lost = missing(by, 'life');
  return itemsOf(by)
    .filter((item) => countOf(by, item) > 0)
    .map(({ name, heals = 0, cures, effect }) => {
      const healing = lost >= heals ? heals * WORTH.healing : 0;
      const curing = cures && effectOfKind(by, cures) ? WORTH.poison * 2 : 0;
      const boost = effect ? effect.bonus * (effect.rolls ?? 1) * WORTH.penaltyPoint : 0;
      return { command: { do: 'use', by: by.name, item: name }, worth: healing + curing + boost };
    });
}

function playing(
  react: (fight: Fight<Forum>, target: Fighter<Forum>, blow: Blow) => Reaction,
  choices: (fight: Fight<Forum>, by: Fighter<Forum>) => Choice[],
): Tactic<Forum>['choose'] {
  return (fight, fighter) => {
    if (!fighter) return { do: 'wait' };
    if (fight.board.blow) return { do: react(fight, fighter, fight.board.blow), by: fighter.name };
    if (isParalyzed(fighter)) return { do: 'pass', by: fighter.name };
    let best: Choice | undefined;
    for (const choice of choices(fight, fighter)) if (choice.worth > (best?.worth ?? 0)) best = choice;
    return best?.command ?? { do: 'pass', by: fighter.name };
  };
}

export const tactics: Readonly<Record<string, Tactic<Forum>>> = {
  sensible: {
    help: msg('Picks the attack, technique or item that is worth most, and the reaction that should cost least.'),
    choose: playing(safestReaction, (fight, by) => [...bestAttack(fight, by, true), ...remedies(by)]),
  },
  steady: {
    help: msg('Attacks with its best weapon, uses no item or technique, and takes every blow.'),
    choose: playing(
      () => 'take',
      (fight, by) => bestAttack(fight, by, false),
    ),
  },
  reckless: {
    help: msg('Always attacks, never uses an item, and tries to counter every blow.'),
    choose: playing(
      () => 'counter',
      (fight, by) => bestAttack(fight, by, true),
    ),
  },
};
