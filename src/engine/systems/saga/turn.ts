import { t, msg } from '../../../text/translate';
import type { Actor } from '../../fight/command';
import { fighterAt, isActive, outcomeOf, present, activeFighters, type Fight, type Fighter } from '../../fight/fight';
import type { Referee } from '../../fight/referee';
import { formulaValue } from '../../sheet/plan';
import { gauge, maximum } from '../../sheet/state';
import { command, param, tableCommand, type Saga, type Status } from './game';

import { actorIn, declarer, isDue, NO_SLOTS, penaltyFor, SEGMENTS, segmentsFor, slotNow, waitingFor } from './segments';
import { weaponOf, weaponsOf } from './weapons';

export const NEW_TURN = {
  reaction: null,
  declared: 0,
  intent: null,
  slots: NO_SLOTS,
  penalty: 0,
  survival: false,
  nerve: 'untested',
} as const satisfies Partial<Status>;

export function prompt(fight: Fight<Saga>): string {
  const { segment, attack } = fight.board;
  const fighter = waitingFor(fight);
  if (!fighter || segment === null) return t('Roll reactions to open turn {turn}.', { turn: fight.turn + 1 });
  const { name } = fighter;
  if (attack) return t('{name} is attacked: stand firm, or switch to Mode Survie?', { name });
  if (segment === 0) return t('{name} declares one to five actions.', { name });
  return slotNow(fight, fighter) === 'survival'
    ? t('Segment {segment}: {name} has a non-offensive action.', { segment, name })
    : t('Segment {segment}: {name} acts.', { segment, name });
}

export const reaction = tableCommand({
  label: msg('Roll reactions'),
  help: msg('Opens the next turn with a reaction roll by everyone.'),
  when: ({ board }) => board.segment === null,
  params: {},
  play(referee) {
    referee.setTurn(referee.fight.turn + 1);
    const request = { expression: referee.rules.expression('reaction-roll'), purpose: 'initiative' } as const;
    for (const fighter of present(referee.fight)) {
      const roll = fighter.out ? null : referee.roll(fighter, msg('Reaction'), request, ['reaction-roll']);
      referee.setStatus(fighter, { ...NEW_TURN, reaction: roll && roll.total });
    }
    referee.setBoard({ segment: 0 });
  },
});

function declarationRefusal({ fight, by }: Actor<Saga>): string | undefined {
  if (declarer(fight) === by) return undefined;
  if (fight.board.segment === null || by.status.declared === 0)
    return t('{name} cannot declare now. {prompt}', { name: by.name, prompt: prompt(fight) });
  return t('{name} has already declared. Only switching to Mode Survie can raise the number of actions.', {
    name: by.name,
  });
}

export const weaponParam = param.choice({
  label: msg('Weapon'),
  advanced: true,
  options: ({ fight, by }) =>
    weaponsOf(fight.rules, by.character).map((item) => ({ value: item.key, label: item.name, item })),
  initial: ({ fight, by }) => weaponOf(fight.rules, by.character, by.status.weapon).key,
});

export const declare = command({
  label: msg('Declare'),
  help: msg('Fixes the number of actions for the turn. It sets their segments and the dice penalty on each.'),
  who: activeFighters,
  relevant: ({ fight, by }) => declarer(fight) === by,
  refusal: declarationRefusal,
  variants: () =>
    SEGMENTS.map((actions) => ({
      label:
        actions === 1 ? t('1 action') : t('{actions} actions, −{penalty}d', { actions, penalty: penaltyFor(actions) }),
      preset: { actions },
    })),
  params: {
    actions: param.number({
      label: msg('Actions'),
      min: 1,
      max: SEGMENTS.length,
      initial: 1,
      tooHigh: (_, actions) => t('A turn has five segments, so five actions at most, not {actions}.', { actions }),
    }),
    weapon: weaponParam,
    intent: param.optionalText({ label: msg('Intention'), advanced: true }),
  },
  play(referee, by, { actions, weapon, intent }) {
    const [segments, penalty] = [segmentsFor(actions), penaltyFor(actions)];
    const slots = SEGMENTS.map((segment) => (segments.includes(segment) ? 'declared' : 'idle'));
    referee.setStatus(by, { declared: actions, slots, penalty, intent, weapon: weapon.key });
    if (actions === 1) referee.tell('declares-one', { by });
    else referee.tell('declares', { by, details: { actions, segments: segments.join(', '), penalty } });
    if (intent !== null) referee.tell('intends', { by, details: { intent } });
  },
});

function isDown({ rules }: Fight<Saga>, fighter: Fighter<Saga>): boolean {
  const outAt = formulaValue(rules, 'out-at', fighter.character, { 'max-life': maximum(fighter, 'life') });
  return gauge(fighter, 'life') <= outAt;
}

function markFallen(referee: Referee<Saga>): void {
  const { fight, rules } = referee;
  const blowsCross = rules.get('segment-order') === 'simultaneous' && actorIn(fight, fight.board.segment);
  for (const fighter of present(fight)) {
    const down = isDown(fight, fighter);
    if (down !== fighter.out && !(down && blowsCross)) referee.setOut(fighter, down, ['out-at']);
  }
}

function dropBrokenAttack(referee: Referee<Saga>): void {
  const { fight } = referee;
  if (!fight.board.attack) return;
  const [by, target] = [fighterAt(fight, fight.board.attack.by), fighterAt(fight, fight.board.attack.target)];
  if (isActive(by) && isActive(target)) return;
  referee.setBoard({ attack: null });
  referee.tell('attack-dropped', { by, target });
}

/** Whether the players would see anyone act in this segment. */
function isSeenIn(fighters: readonly Fighter<Saga>[], segment: number): boolean {
  return fighters.some((fighter) => !fighter.hidden && isActive(fighter) && isDue(fighter.status.slots[segment - 1]));
}

function moveOn(referee: Referee<Saga>): void {
  const { fight } = referee;
  const current = fight.board.segment;
  if (current === null || waitingFor(fight) || outcomeOf(fight)) return;
  const segment = SEGMENTS.find((next) => next > current && actorIn(fight, next)) ?? null;
  referee.setBoard({ segment });
  if (segment === null) referee.passTime();
  else referee.tell('segment', { details: { segment }, secret: !isSeenIn(fight.fighters, segment) });
}

export function settle(referee: Referee<Saga>): void {
  markFallen(referee);
  dropBrokenAttack(referee);
  moveOn(referee);
}
