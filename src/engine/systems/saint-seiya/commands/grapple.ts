import { msg, t } from '../../../../text/translate';
import type { Actor } from '../../../fight/command';
import { activeFighters, fighterAt, isPending, type Fight, type Fighter } from '../../../fight/fight';
import { LIMITS } from '../../../limits';
import { Refusal } from '../../../refusal';
import { land } from '../fight/blow';
import { resolve } from '../fight/contest';
import { cosmosComesAfter, spendable } from '../fight/cosmos';
import { rollMove } from '../fight/moves';
import { rescue } from '../fight/near-miss';
import { declareStrike } from '../fight/strike';
import { actors, currentAction, playAction } from '../fight/turn';
import { command, param, type Move, type SaintSeiya } from '../game';
import { effortParams, noParryParam, targetParam, whileGrappled } from './params';

export function captivesOf(fight: Fight<SaintSeiya>, holder: Fighter<SaintSeiya>): Fighter<SaintSeiya>[] {
  return activeFighters(fight).filter(({ status }) => status.grappledBy === holder.id);
}

function holdsNobody({ fight, by }: Actor<SaintSeiya>): string | undefined {
  return captivesOf(fight, by).length > 0
    ? undefined
    : t('{name} holds nobody. A grapple comes first.', { name: by.name });
}

const captiveParam = param.fighter({ label: msg('Target'), among: ({ fight, by }) => captivesOf(fight, by) });

export const grapple = command({
  label: msg('Grapple'),
  help: msg('Seizes an opponent, to throw it with a later action. It is defended like an attack.'),
  tier: 'more',
  who: actors,
  refusal: whileGrappled,
  params: { target: targetParam, ...effortParams(currentAction), 'no-parry': noParryParam },
  play(referee, by, { target, 'no-parry': noParry, ...effort }) {
    referee.tell('seizes', { by, target });
    declareStrike(
      referee,
      { by: by.id, means: 'grapple', action: playAction(referee, by), ...effort },
      [target],
      noParry,
    );
  },
});

const isRolled = ({ fight }: Actor<SaintSeiya>): boolean => fight.rules.get('throw') === 'rolled';
const effort = effortParams(currentAction);

export const hurl = command({
  label: msg('Throw'),
  help: msg("Throws a grappled opponent, for the holder's own damage plus or minus what the game master sets."),
  who: actors,
  relevant: (actor) => !holdsNobody(actor),
  refusal: (actor) => holdsNobody(actor) ?? whileGrappled(actor),
  params: {
    target: captiveParam,
    extra: param.number({ label: msg('Extra damage'), min: -LIMITS.number }),
    cosmos: {
      ...effort.cosmos,
      field: (actor, key) => (isRolled(actor) ? effort.cosmos.field(actor, key) : undefined),
    },
  },
  play(referee, by, { target, extra, cosmos }) {
    const rolled = isRolled({ fight: referee.fight, by });
    if (!rolled && cosmos > 0) throw new Refusal(t('A throw takes no roll, so no Cosmos goes into it.'));
    const move: Move = {
      by: by.id,
      means: 'throw',
      action: playAction(referee, by),
      cosmos,
      modifier: 0,
      difficulty: null,
      extra,
    };
    referee.tell('throws', { by, target, rules: ['throw'] });
    if (rolled) declareStrike(referee, move, [target], false);
    else land(referee, move, target, 0);
  },
});

export const release = command({
  label: msg('Let go'),
  help: msg('Ends a grapple. It takes no action.'),
  tier: 'more',
  who: (fight) =>
    isPending(fight)
      ? []
      : activeFighters(fight).filter(({ id }) => fight.fighters.some(({ status }) => status.grappledBy === id)),
  params: { target: captiveParam },
  play(referee, by, { target }) {
    referee.setStatus(target, { grappledBy: null });
    referee.tell('released', { by, target });
  },
});

const holderOf = ({ fight, by }: Actor<SaintSeiya>): Fighter<SaintSeiya> =>
  fighterAt(fight, by.status.grappledBy ?? by.id);

export const escape = command({
  label: msg('Break free'),
  help: msg('An opposed check against the holder, which costs the holder no action.'),
  who: actors,
  relevant: ({ by }) => by.status.grappledBy !== null,
  refusal: ({ by }) => (by.status.grappledBy === null ? t('Nobody holds {name}.', { name: by.name }) : undefined),
  params: {
    ...effort,
    'holder-cosmos': param.number({
      label: msg("Holder's Cosmos"),
      max: (actor) => (cosmosComesAfter(actor.fight) ? 0 : spendable(actor.fight, holderOf(actor), null)),
    }),
  },
  play(referee, by, { 'holder-cosmos': cosmos, ...own }) {
    const holder = holderOf({ fight: referee.fight, by });
    const tried = rollMove(referee, { by: by.id, means: 'escape', action: playAction(referee, by), ...own });
    const hold = rollMove(referee, {
      by: holder.id,
      means: 'hold',
      action: null,
      cosmos,
      modifier: 0,
      difficulty: null,
    });
    const escape = rescue(referee, tried, hold.roll);
    // The holder has nothing to gain from Cosmos while the escape is a failure.
    resolve(referee, [escape, escape.roll.success ? rescue(referee, hold, escape.roll, true) : hold]);
  },
});
