import { sameName } from '../../../../text/names';
import { msg, t } from '../../../../text/translate';
import { withTerm } from '../../../dice/roll';
import type { Actor } from '../../../fight/command';
import { fighterAt, type Fight, type Fighter } from '../../../fight/fight';
import { techniqueParam, type TechniqueChoice } from '../../../techniques/params';
import { techniquesFor } from '../../../techniques/use';
import { boostLimit, rollAlone } from '../fight/contest';
import { spendCosmos } from '../fight/cosmos';
import { isSpare } from '../fight/defense';
import { typeOf } from '../fight/exchange';
import { whileGrappled } from '../fight/hold';
import { cannotPay } from '../fight/price';
import { booster, changeAction, dueAction, focusedAction, heldAction, playAction } from '../fight/turn';
import { command, param, type Effort, type SaintSeiya } from '../game';
import { cosmosTerm } from '../sheet/rolls';
import { COSMOS } from '../sheet/stats';
import { attacked, defendWith, defenseParams, whileHelpless } from './defenses';
import { assertAffordable, effortParams, moveOf, noFocus } from './params';

function notATechnique({ fight }: Actor<SaintSeiya>): string | undefined {
  return fight.board.strike?.attack.technique ? undefined : t('This attack is not a technique.');
}

/** The action that happens at the attack's own rank: one that shares it, or one that was delayed. −1 without one. */
function clashAction(fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>): number {
  const attack = fight.board.strike?.attack;
  const atItsRank = attack && fighterAt(fight, attack.by).status.actions[attack.action ?? -1]?.state === 'played';
  const focused = atItsRank ? focusedAction(fight, by) : heldAction(by);
  if (isSpare(fight, by, focused)) return focused;
  return by.status.actions.findIndex(({ delayed }, index) => delayed && isSpare(fight, by, index));
}

function noClash(actor: Actor<SaintSeiya>): string | undefined {
  const { fight, by } = actor;
  if (clashAction(fight, by) >= 0) return undefined;
  if (dueAction(fight, by) >= 0 && focusedAction(fight, by) < 0) return noFocus(by);
  return t('{name} needs an action at this very rank, or a delayed one, to clash.', { name: by.name });
}

const counters: TechniqueChoice<SaintSeiya> = {
  among: ({ fight, by }) => techniquesFor(fight.rules, by, 'attack'),
  refusal: ({ fight, by }, technique) =>
    typeOf({ technique }) === typeOf(fight.board.strike?.attack ?? {})
      ? cannotPay(fight, { by: by.id, action: clashAction(fight, by), technique })
      : t('{technique} is of another type than the attack, so they cannot clash.', { technique: technique.name }),
};

export const clash = command({
  label: msg('Clash'),
  help: msg('Counterattacks with a technique of the same type. If both succeed, they collide.'),
  who: attacked,
  needs: ['attack'],
  relevant: (actor) => !notATechnique(actor) && counters.among(actor).length > 0,
  refusal: (actor) => notATechnique(actor) ?? whileGrappled(actor) ?? noClash(actor),
  params: {
    technique: techniqueParam(counters),
    ...effortParams(clashAction),
  },
  play(referee, by, move) {
    const { fight } = referee;
    const action = clashAction(fight, by);
    const target = fighterAt(fight, fight.board.strike?.attack.by ?? by.id);
    referee.tell('counters', { by, target, details: { means: move.technique.name } });
    defendWith(referee, by, moveOf(by, 'technique', action, move));
    playAction(referee, by, action);
  },
});

function alreadyAnalyzed({ fight, by }: Actor<SaintSeiya>): string | undefined {
  const { strike } = fight.board;
  const name = strike?.attack.technique?.name ?? '';
  const known = by.status.analyzed.some(({ technique }) => sameName(technique, name));
  if (known) return t('{name} already knows {technique}.', { name: by.name, technique: name });
  return strike?.analysts.includes(by.id)
    ? t('{name} has already tried to analyze this attack.', { name: by.name })
    : undefined;
}

export const analyze = command({
  label: msg('Analyze'),
  help: msg('Gives up an action to study the technique. Another action can still defend.'),
  who: attacked,
  needs: ['act'],
  relevant: (actor) => !notATechnique(actor),
  refusal: (actor) => notATechnique(actor) ?? whileGrappled(actor) ?? whileHelpless(actor) ?? alreadyAnalyzed(actor),
  params: defenseParams,
  play(referee, by, effort: Effort & { action: number }) {
    const { strike } = referee.fight.board;
    const move = moveOf(by, 'analysis', effort.action, effort);
    assertAffordable(referee.fight, by, move);
    if (strike) referee.setBoard({ strike: { ...strike, analysts: [...strike.analysts, by.id] } });
    changeAction(referee, by, effort.action, { state: 'spent' });
    rollAlone(referee, move);
  },
});

export const boost = command({
  label: msg('Add Cosmos'),
  help: msg('Adds Cosmos to a roll whose die is known. 0 leaves it as it is.'),
  who: (fight) => [booster(fight) ?? []].flat(),
  params: {
    cosmos: param.number({
      label: COSMOS,
      player: true,
      max: ({ fight }) => (fight.board.contest ? boostLimit(fight, fight.board.contest) : 0),
    }),
  },
  play(referee, by, { cosmos: points }) {
    const { contest } = referee.fight.board;
    const attempt = contest?.attempts[contest.asked];
    if (!attempt) return;
    const roll = points > 0 ? withTerm(attempt.roll, cosmosTerm(points)) : attempt.roll;
    if (points > 0) referee.tell('boosts', { by, details: { points, total: roll.total } });
    spendCosmos(referee, by, attempt.move.action, points);
    referee.setBoard({
      contest: { attempts: contest.attempts.with(contest.asked, { ...attempt, roll }), asked: contest.asked + 1 },
    });
  },
});
