import { msg, t } from '../../../../text/translate';
import type { Roll } from '../../../dice/roll';
import { prepared } from '../../../effects/active';
import { concludeEscape, isHeld, nothingHolds } from '../../../effects/hold';
import { prevention } from '../../../effects/prevention';
import type { Actor } from '../../../fight/command';
import { activeFighters, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { traitRoll } from '../../../sheet/sheet-roll';
import type { Trait } from '../../../sheet/traits';
import { actionTerms, isDue, loseTurn, SEGMENTS, spendAction, waitingFor } from '../fight/turn';
import { prompt } from '../fight/view';
import { command, param, type Saga } from '../game';
import { adjustmentTerms, type Adjustment } from '../sheet/rolls';
import { adjustments, difficultyParam, skillChoice } from './params';

export function isActing({ fight, by }: Actor<Saga>): boolean {
  return Boolean(fight.board.segment) && !fight.board.attack && waitingFor(fight) === by;
}

export function actionRefusal(actor: Actor<Saga>): string | undefined {
  if (isActing(actor)) return undefined;
  const prevented = prevention(actor.fight.rules, actor.by, 'act');
  if (prevented !== undefined) return prevented;
  const { name, status } = actor.by;
  const facts = { name, prompt: prompt(actor.fight) };
  if (status.declared === 0 || status.slots.some(isDue)) return t('{name} cannot act now. {prompt}', facts);
  return status.declared === SEGMENTS.length
    ? t('{name} has no sixth action: a turn has five segments, with one action in each. {prompt}', facts)
    : t('{name} has no action left this turn: their number was fixed at its start. {prompt}', facts);
}

/** What the commands that take one of the turn's actions have in common. */
export const anAction = { who: activeFighters<Saga>, relevant: isActing, refusal: actionRefusal };

export function rollAction(
  referee: Referee<Saga>,
  by: Fighter<Saga>,
  skill: Trait,
  difficulty: number,
  adjustment: Adjustment,
): Roll {
  const request = {
    ...traitRoll(prepared(referee.rules, by), skill.name),
    difficulty,
    terms: actionTerms(by, adjustment),
  };
  return referee.roll(by, skill.name, request);
}

export const act = command({
  ...anAction,
  label: msg('Other action'),
  help: msg('Any action but an attack. The game master judges it, with a roll if one is called for.'),
  params: {
    action: param.optionalText({ label: msg('Action'), player: true }),
    skill: param.optionalChoice(skillChoice),
    difficulty: difficultyParam,
    ...adjustments,
  },
  play(referee, by, { action, skill, difficulty, ...adjustment }) {
    referee.tell('acts', { by, details: { action: action ?? skill?.name ?? msg('Other action') } });
    if (skill) rollAction(referee, by, skill, difficulty, adjustment);
    spendAction(referee, by, 'done');
  },
});

export const pass = command({
  ...anAction,
  label: msg('Pass'),
  help: msg('Gives up this action, or all those left in the turn. The dice penalty stays.'),
  variants: ({ by }) => [
    { label: t('This action'), preset: { all: false } },
    ...(by.status.slots.filter(isDue).length > 1 ? [{ label: t('The rest of the turn'), preset: { all: true } }] : []),
  ],
  params: { all: param.flag({ label: msg('The rest of the turn'), player: true }) },
  play(referee, by, { all }) {
    referee.tell(all ? 'passes-turn' : 'passes', { by });
    if (all) loseTurn(referee, by);
    else spendAction(referee, by, 'lost');
  },
});

function stressDifficulty({ fight, by }: Actor<Saga>): number {
  return prepared(fight.rules, by).formula('stress-difficulty');
}

export const stress = command({
  ...anAction,
  tier: 'more',
  label: msg('Stress roll'),
  help: msg('Rolled before a dangerous action, a timed one, or one that takes courage.'),
  refusal: (actor) =>
    actionRefusal(actor) ??
    (actor.by.status.nerve === 'untested'
      ? undefined
      : t('{name} has already rolled Stress for this action.', { name: actor.by.name })),
  params: { difficulty: param.number({ label: msg('Difficulty'), initial: stressDifficulty }), ...adjustments },
  play(referee, by, { difficulty, ...adjustment }) {
    const { fight, rules } = referee;
    // Only a default is marked. The table's own formula may fail, and a difficulty given by hand does without it.
    const usual = rules.isDefault('stress-difficulty') && difficulty === stressDifficulty({ fight, by });
    const request = { ...traitRoll(prepared(rules, by), 'Stress'), difficulty, terms: adjustmentTerms(adjustment) };
    if (referee.roll(by, msg('Stress'), request, usual ? ['stress-difficulty'] : []).success) {
      referee.tell('nerve-holds', { by });
      referee.setStatus(by, { nerve: 'held' });
      return;
    }
    const failure = rules.get('stress-failure');
    referee.tell(failure, { by, rules: ['stress-failure'] });
    if (failure === 'action-lost') spendAction(referee, by, 'lost');
    else if (failure === 'turn-lost') loseTurn(referee, by, 'broken');
    else referee.setStatus(by, { nerve: 'shaken' });
  },
});

function escapeDifficulty({ fight, by }: Actor<Saga>): number {
  return prepared(fight.rules, by).formula('escape-difficulty');
}

export const escape = command({
  ...anAction,
  label: msg('Break free'),
  help: msg('Spends the action on a roll that ends what holds the fighter. One who is held cannot attack.'),
  relevant: (actor) => isActing(actor) && isHeld(actor.fight.rules, actor.by),
  refusal: (actor) => actionRefusal(actor) ?? nothingHolds(actor),
  params: { difficulty: param.number({ label: msg('Difficulty'), initial: escapeDifficulty }), ...adjustments },
  play(referee, by, { difficulty, ...adjustment }) {
    const { fight, rules } = referee;
    const usual = rules.isDefault('escape-difficulty') && difficulty === escapeDifficulty({ fight, by });
    const request = { expression: rules.expression('escape-roll'), difficulty, terms: actionTerms(by, adjustment) };
    const { success } = referee.roll(by, msg('Escape'), request, [
      'escape-roll',
      ...(usual ? ['escape-difficulty'] : []),
    ]);
    spendAction(referee, by, 'done');
    concludeEscape(referee, by, success === true);
  },
});
