import { sameName } from '../../../../text/names';
import { msg, t } from '../../../../text/translate';
import { withTerm } from '../../../dice/roll';
import type { Actor } from '../../../fight/command';
import { fighterAt, type Fight, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { score } from '../../../sheet/traits';
import { typeOf } from '../fight/blow';
import { boostLimit, rollAlone } from '../fight/contest';
import { spendCosmos } from '../fight/cosmos';
import { answerStrike } from '../fight/strike';
import {
  booster,
  changeAction,
  defender,
  dueAction,
  focusedAction,
  heldAction,
  isLeft,
  lowestAction,
  playAction,
  rankOf,
} from '../fight/turn';
import { command, param, type Effort, type Move, type Parry, type SaintSeiya } from '../game';
import { cosmosTerm } from '../sheet/rolls';
import { COSMOS } from '../sheet/stats';
import { assertAffordable, effortParams, noFocus, techniqueParam, techniquesFor, whileGrappled } from './params';

function who(fight: Fight<SaintSeiya>): Fighter<SaintSeiya>[] {
  const target = defender(fight);
  return target ? [target] : [];
}

/** A defense uses any one remaining action, however low its rank. */
const defenseParams = {
  ...effortParams((_fight, by) => lowestAction(by)),
  action: param.choice<number>({
    label: msg('Action used'),
    advanced: true,
    options: ({ by: { status } }) =>
      status.actions.flatMap((action, item) =>
        item === status.actions.findIndex((other) => isLeft(other) && other.rank === action.rank)
          ? { value: String(action.rank), item }
          : [],
      ),
    initial: ({ by }) => String(rankOf(by, lowestAction(by))),
  }),
};

function defendWith(referee: Referee<SaintSeiya>, by: Fighter<SaintSeiya>, move: Omit<Move, 'by'>): void {
  const defense = { by: by.id, ...move };
  assertAffordable(referee.fight, by, defense);
  answerStrike(referee, defense);
}

const PARRIES = [
  { value: 'vigor', label: 'Vigueur + Arts martiaux', item: 'parry-vigor', traits: ['vigor', 'martial arts'] },
  { value: 'agility', label: 'Agilité + Arts martiaux', item: 'parry-agility', traits: ['agility', 'martial arts'] },
  { value: 'weapon', label: 'Agilité + Armes blanches', item: 'parry-weapon', traits: ['agility', 'melee weapons'] },
] as const;

export function bestParry({ fight, by }: Actor<SaintSeiya>): (typeof PARRIES)[number] {
  const worth = ({ traits: [attribute, skill] }: (typeof PARRIES)[number]): number =>
    score(fight.rules, by.character, attribute) + score(fight.rules, by.character, skill);
  return PARRIES.reduce((best, other) => (worth(other) > worth(best) ? other : best));
}

export const take = command({
  label: msg('No defense'),
  help: msg('Keeps every action. The attack lands if its roll succeeds.'),
  who,
  params: {},
  play(referee, by) {
    referee.tell('takes', { by });
    answerStrike(referee);
  },
});

export const parry = command({
  label: msg('Parry'),
  help: msg('Uses an action to parry. The action is kept if the attack roll fails.'),
  who,
  refusal: ({ fight }) => (fight.board.strike?.noParry ? t('The game master has ruled out a parry.') : undefined),
  params: {
    ...defenseParams,
    with: param.choice<Parry>({
      label: msg('Roll'),
      advanced: true,
      options: () => PARRIES,
      initial: (actor) => bestParry(actor).value,
    }),
  },
  play: (referee, by, { with: means, ...move }) => defendWith(referee, by, { means, ...move }),
});

export const dodge = command({
  label: msg('Dodge'),
  help: msg('Uses an action to dodge. The action is kept if the attack roll fails.'),
  who,
  params: defenseParams,
  play: (referee, by, move) => defendWith(referee, by, { means: 'dodge', ...move }),
});

export const defend = command({
  label: msg('Defense technique'),
  help: msg('Uses an action for a defense technique. Its cost is paid only if the roll succeeds.'),
  who,
  relevant: ({ by }) => techniquesFor(by, 'defense').length > 0,
  params: { technique: techniqueParam('defense'), ...defenseParams },
  play: (referee, by, move) => defendWith(referee, by, { means: 'technique', ...move }),
});

function notATechnique({ fight }: Actor<SaintSeiya>): string | undefined {
  return fight.board.strike?.attack.technique ? undefined : t('This attack is not a technique.');
}

/** The action that happens at the attack's own rank: one that shares it, or one that was delayed. −1 without one. */
function clashAction(fight: Fight<SaintSeiya>, by: Fighter<SaintSeiya>): number {
  const attack = fight.board.strike?.attack;
  const atItsRank = attack && fighterAt(fight, attack.by).status.actions[attack.action ?? -1]?.state === 'played';
  const focused = atItsRank ? focusedAction(fight, by) : heldAction(by);
  return focused >= 0 ? focused : by.status.actions.findIndex((action) => action.delayed && isLeft(action));
}

function noClash(actor: Actor<SaintSeiya>): string | undefined {
  const { fight, by } = actor;
  if (clashAction(fight, by) >= 0) return undefined;
  if (dueAction(fight, by) >= 0 && focusedAction(fight, by) < 0) return noFocus(by);
  return t('{name} needs an action at this very rank, or a delayed one, to clash.', { name: by.name });
}

export const clash = command({
  label: msg('Clash'),
  help: msg('Counterattacks with a technique of the same type. If both succeed, they collide.'),
  who,
  relevant: (actor) => !notATechnique(actor) && techniquesFor(actor.by, 'attack').length > 0,
  refusal: (actor) => notATechnique(actor) ?? whileGrappled(actor) ?? noClash(actor),
  params: {
    technique: techniqueParam('attack', ({ fight }, technique) =>
      typeOf({ technique }) === typeOf(fight.board.strike?.attack ?? {})
        ? undefined
        : t('{technique} is of another type than the attack, so they cannot clash.', { technique: technique.name }),
    ),
    ...effortParams(clashAction),
  },
  play(referee, by, move) {
    const { fight } = referee;
    const action = clashAction(fight, by);
    const target = fighterAt(fight, fight.board.strike?.attack.by ?? by.id);
    referee.tell('counters', { by, target, details: { means: move.technique.name } });
    defendWith(referee, by, { means: 'technique', action, ...move });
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
  who,
  relevant: (actor) => !notATechnique(actor),
  refusal: (actor) => notATechnique(actor) ?? whileGrappled(actor) ?? alreadyAnalyzed(actor),
  params: defenseParams,
  play(referee, by, effort: Effort & { action: number }) {
    const { strike } = referee.fight.board;
    const move: Move = { by: by.id, means: 'analysis', ...effort };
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
