import { msg, t } from '../../../../text/translate';
import type { Actor } from '../../../fight/command';
import { activeFighters, isPending } from '../../../fight/fight';
import { LIMITS } from '../../../limits';
import { Refusal } from '../../../refusal';
import { Blow } from '../fight/blow';
import { resolve, rollAlone } from '../fight/contest';
import { cosmosComesAfter, spendable } from '../fight/cosmos';
import { captivesOf, holderOf, isGrappled, letGo, whileGrappled } from '../fight/hold';
import { rollMove } from '../fight/moves';
import { rescue } from '../fight/near-miss';
import { declareStrike } from '../fight/strike';
import { actors, currentAction, playAction } from '../fight/turn';
import { command, param, type Move, type SaintSeiya } from '../game';
import { effortParams, moveOf, noParryParam, targetParam } from './params';

function holdsNobody({ fight, by }: Actor<SaintSeiya>): string | undefined {
  return captivesOf(fight, by).length > 0
    ? undefined
    : t('{name} holds nobody. A grapple comes first.', { name: by.name });
}

const captiveParam = param.fighter({
  label: msg('Target'),
  player: true,
  among: ({ fight, by }) => captivesOf(fight, by),
});

export const grapple = command({
  label: msg('Grapple'),
  help: msg('Seizes an opponent, to throw it with a later action. It is defended like an attack.'),
  tier: 'more',
  who: actors,
  needs: ['attack'],
  refusal: whileGrappled,
  params: { target: targetParam, ...effortParams(currentAction), 'no-parry': noParryParam },
  play(referee, by, { target, 'no-parry': noParry, ...effort }) {
    referee.tell('seizes', { by, target });
    declareStrike(referee, moveOf(by, 'grapple', playAction(referee, by), effort), [target], noParry);
  },
});

const isRolled = ({ fight }: Actor<SaintSeiya>): boolean => fight.rules.get('throw') === 'rolled';
const effort = effortParams(currentAction);

export const hurl = command({
  label: msg('Throw'),
  help: msg("Throws a grappled opponent, for the holder's own damage plus or minus what the game master sets."),
  who: actors,
  needs: ['attack'],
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
    else new Blow(referee, move).land(target, 0);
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
    referee.tell('released', { by, target });
    letGo(referee, target);
  },
});

export const escape = command({
  label: msg('Break free'),
  help: msg('An opposed check against the holder, which costs the holder no action. With no holder, a plain check.'),
  who: actors,
  needs: ['act'],
  relevant: ({ fight, by }) => isGrappled(fight, by),
  refusal: ({ fight, by }) => (isGrappled(fight, by) ? undefined : t('Nobody holds {name}.', { name: by.name })),
  params: {
    ...effort,
    'holder-cosmos': param.number({
      label: msg("Holder's Cosmos"),
      max({ fight, by }) {
        const holder = holderOf(fight, by);
        return holder && !cosmosComesAfter(fight) ? spendable(fight, holder, null) : 0;
      },
    }),
  },
  play(referee, by, { 'holder-cosmos': cosmos, ...own }) {
    const holder = holderOf(referee.fight, by);
    const move = moveOf(by, 'escape', playAction(referee, by), own);
    if (!holder) {
      rollAlone(referee, move);
      return;
    }
    const tried = rollMove(referee, move);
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
