import { msg, t, translate } from '../../../../text/translate';
import { effectsOf } from '../../../effects/active';
import type { Actor } from '../../../fight/command';
import { activeFighters, present } from '../../../fight/fight';
import { initiativeRoller } from '../../../fight/shared-initiative';
import { declarer, mostActions, newTurn, penaltyOf, SEGMENTS, segmentsFor } from '../fight/turn';
import { prompt } from '../fight/view';
import { command, param, tableCommand, type Saga } from '../game';
import { weaponChoice } from './params';

export const reaction = tableCommand({
  label: msg('Roll reactions'),
  help: msg('Opens the next turn with a reaction roll by everyone.'),
  when: ({ board }) => board.segment === null,
  params: {},
  play(referee) {
    referee.setTurn(referee.fight.turn + 1);
    const request = { expression: referee.rules.expression('reaction-roll'), purpose: 'initiative' } as const;
    const rollOf = initiativeRoller(referee, (by) => referee.roll(by, msg('Reaction'), request, ['reaction-roll']));
    for (const fighter of present(referee.fight)) {
      const roll = fighter.out ? null : rollOf(fighter);
      referee.setStatus(fighter, newTurn(roll && roll.total));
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

function labelOf(actions: number, penalty: number): string {
  if (actions === 1) return penalty === 0 ? t('1 action') : t('1 action, −{penalty}d', { penalty });
  return t('{actions} actions, −{penalty}d', { actions, penalty });
}

function tooMany({ fight: { rules }, by }: Actor<Saga>, actions: number): string {
  const most = mostActions(rules, by);
  if (most === SEGMENTS.length)
    return t('A turn has five segments, so five actions at most, not {actions}.', { actions });
  const names = effectsOf(rules, by).flatMap((effect) => ((effect.actions ?? 0) < 0 ? translate(effect.name) : []));
  const facts = { effect: names.join(', '), name: by.name, most, actions };
  return t('Under {effect}, {name} can declare {most} at most, not {actions}.', facts);
}

export const declare = command({
  label: msg('Declare'),
  help: msg('Fixes the number of actions for the turn. It sets their segments and the dice penalty on each.'),
  who: activeFighters,
  relevant: ({ fight, by }) => declarer(fight) === by,
  refusal: declarationRefusal,
  variants: ({ fight: { rules }, by }) =>
    SEGMENTS.slice(0, mostActions(rules, by)).map((actions) => ({
      label: labelOf(actions, penaltyOf(rules, by, actions)),
      preset: { actions },
    })),
  params: {
    actions: param.number({
      label: msg('Actions'),
      player: true,
      min: 1,
      max: ({ fight, by }) => mostActions(fight.rules, by),
      initial: 1,
      tooHigh: tooMany,
    }),
    weapon: param.choice(weaponChoice),
    intent: param.optionalText({ label: msg('Intention'), player: true, advanced: true }),
  },
  play(referee, by, { actions, weapon, intent }) {
    const [segments, penalty] = [segmentsFor(actions), penaltyOf(referee.rules, by, actions)];
    const slots = SEGMENTS.map((segment) => (segments.includes(segment) ? 'declared' : 'idle'));
    referee.setStatus(by, { declared: actions, slots, penalty, intent, weapon: weapon.key });
    if (intent !== null && referee.isSecret !== (by.status.secretIntent ?? false))
      referee.setStatus(by, { secretIntent: referee.isSecret });
    const rules = penalty === actions - 1 ? [] : (['effect-actions'] as const);
    if (actions === 1 && penalty === 0) referee.tell('declares-one', { by });
    else if (actions === 1) referee.tell('declares-one-hindered', { by, details: { penalty }, rules });
    else referee.tell('declares', { by, details: { actions, segments: segments.join(', '), penalty }, rules });
    if (intent !== null) referee.tell('intends', { by, details: { intent } });
  },
});
