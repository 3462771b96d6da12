import { msg, t } from '../../../../text/translate';
import type { Actor } from '../../../fight/command';
import { activeFighters, present } from '../../../fight/fight';
import { declarer, NEW_TURN, penaltyFor, SEGMENTS, segmentsFor } from '../fight/turn';
import { prompt } from '../fight/view';
import { command, param, tableCommand, type Saga } from '../game';
import { weaponParam } from './params';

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
    if (intent !== null && referee.isSecret !== (by.status.secretIntent ?? false))
      referee.setStatus(by, { secretIntent: referee.isSecret });
    if (actions === 1) referee.tell('declares-one', { by });
    else referee.tell('declares', { by, details: { actions, segments: segments.join(', '), penalty } });
    if (intent !== null) referee.tell('intends', { by, details: { intent } });
  },
});
