import { t, msg } from '../../../text/translate';
import { activeFighters, type Fighter } from '../../fight/fight';
import type { Referee } from '../../fight/referee';
import { effectOfKind } from '../../sheet/state';
import { command, param, type Forum } from './game';

/** Basic poison takes 1 life every 2 turns. */
export const POISON_PERIOD = 2;

export const CONDITIONS = {
  poison: ['poisoned', 'empoisonné', 'empoisonnée'],
  paralysis: ['paralyzed', 'paralysed', 'paralysie', 'paralysé', 'paralysée'],
};

export function isParalyzed(fighter: Fighter<Forum>): boolean {
  return effectOfKind(fighter, 'paralysis') !== undefined;
}

/** A second dose adds nothing to the first. */
export function poison(referee: Referee<Forum>, target: Fighter<Forum>): void {
  if (effectOfKind(target, 'poison')) return;
  referee.addEffect(target, { name: msg('Poison'), kind: 'poison', lasting: true });
}

export function paralyze(referee: Referee<Forum>, target: Fighter<Forum>, turns: number): void {
  referee.addEffect(target, { name: msg('Paralysis'), kind: 'paralysis', turns });
}

export function cure(referee: Referee<Forum>, target: Fighter<Forum>, kind: string): void {
  for (const effect of target.effects) if (effect.kind === kind) referee.endEffect(target, effect);
}

function bite(referee: Referee<Forum>, target: Fighter<Forum>): void {
  referee.tell('poison', { target, rules: ['poison-first-tick'] });
  referee.moveGauge(target, 'life', -1);
  referee.setStatus(target, { poisonIn: POISON_PERIOD });
}

/** Starts or stops the count, however the poison came or went: a weapon, an antidote or the game master's hand. */
export function trackPoison(referee: Referee<Forum>, fighter: Fighter<Forum>): void {
  const poisoned = effectOfKind(fighter, 'poison') !== undefined;
  if (poisoned === (fighter.status.poisonIn !== null)) return;
  const firstTick = referee.rules.get('poison-first-tick');
  if (!poisoned) referee.setStatus(fighter, { poisonIn: null });
  else if (firstTick === 'at-once') bite(referee, fighter);
  else referee.setStatus(fighter, { poisonIn: firstTick === 'first-turn' ? 1 : POISON_PERIOD });
}

/** What the end of its own turn does to a fighter. */
export function endure(referee: Referee<Forum>, fighter: Fighter<Forum>): void {
  const { poisonIn } = fighter.status;
  if (poisonIn === 1) bite(referee, fighter);
  else if (poisonIn !== null) referee.setStatus(fighter, { poisonIn: poisonIn - 1 });
  referee.passTime(1, [fighter]);
}

const onAnyone = { tier: 'gm', subject: 'target', who: activeFighters<Forum> } as const;

export const afflictionCommands = {
  poison: command({
    ...onAnyone,
    label: msg('Give poison'),
    help: msg('Takes 1 life every 2 turns, after the fight too, until an antidote or a coma ends it.'),
    refusal: ({ by }) => (effectOfKind(by, 'poison') ? t('{name} is already poisoned.', { name: by.name }) : undefined),
    params: {},
    play: poison,
  }),
  paralyze: command({
    ...onAnyone,
    label: msg('Paralyze'),
    help: msg('Makes a fighter skip some of its turns.'),
    params: {
      turns: param.number({
        label: msg('Turns of paralysis'),
        min: 1,
        initial: ({ fight }) => fight.rules.get('paralysis-turns'),
      }),
    },
    play: (referee, target, { turns }) => paralyze(referee, target, turns),
  }),
};
