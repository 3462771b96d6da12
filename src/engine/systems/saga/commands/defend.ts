import { msg, t } from '../../../../text/translate';
import type { Actor, Variant } from '../../../fight/command';
import { fighterAt, type Fight, type Fighter } from '../../../fight/fight';
import { Refusal } from '../../../refusal';
import { costOf, pay } from '../../../techniques/cost';
import { techniqueParam, techniqueVariants, type TechniqueChoice } from '../../../techniques/params';
import { answer, guardObstacle, guardsOf, helpers, maySwitchAgainst } from '../fight/answers';
import { spendNextAction } from '../fight/turn';
import { command, param, type Saga } from '../game';
import { optionally } from './params';
import { switchRefusal, switchToSurvival } from './survival';

function answering(fight: Fight<Saga>): Fighter<Saga>[] {
  const { attack } = fight.board;
  return attack ? [fighterAt(fight, attack.target), ...helpers(fight, attack)] : [];
}

const guards: TechniqueChoice<Saga> = {
  among: ({ fight, by }) => (fight.board.attack ? guardsOf(fight, fight.board.attack, by) : []),
  refusal: ({ fight, by }) => guardObstacle(fight, by),
};
const guardOf = techniqueParam(guards);

function isTarget({ fight, by }: Actor<Saga>): boolean {
  return fight.board.attack?.target === by.id;
}

function maySwitch(actor: Actor<Saga>): boolean {
  const { attack } = actor.fight.board;
  return attack !== null && isTarget(actor) && maySwitchAgainst(actor.fight, attack);
}

function answers(actor: Actor<Saga>): Variant[] {
  return [
    ...(isTarget(actor) ? [{ label: t('Stand firm'), preset: { survival: false } }] : []),
    ...(maySwitch(actor) ? [{ label: t('Mode Survie'), preset: { survival: true } }] : []),
    ...techniqueVariants(guards)(actor),
  ];
}

export const defend = command({
  label: msg('Defend'),
  help: msg('Meets the attack with the defense score. Mode Survie raises it, at the cost of the declared actions.'),
  who: answering,
  variants: answers,
  params: {
    survival: param.flag({ label: msg('Mode Survie'), player: true, shown: maySwitch }),
    // An ally can answer in no other way, so it need not name its only technique.
    technique: {
      ...optionally(guardOf),
      read: (given, actor, key) => (isTarget(actor) ? optionally(guardOf) : guardOf).read(given, actor, key),
    },
  },
  play(referee, by, { survival, technique }) {
    const { fight, rules } = referee;
    const { attack } = fight.board;
    if (!attack) return;
    if (survival) {
      const refusal = switchRefusal({ fight, by });
      if (refusal !== undefined) throw new Refusal(refusal);
    }
    if (technique) {
      if (by.id !== attack.target) referee.tell('covers', { by, target: fighterAt(fight, attack.target) });
      referee.tell('guards', { by, details: { technique: technique.name }, rules: ['defense-cost'] });
      if (rules.get('defense-cost') === 'next-action') spendNextAction(referee, by);
      pay(referee, by, costOf(rules, by, technique));
    }
    if (survival) switchToSurvival(referee, by);
    answer(referee, attack, technique ? { by: by.id, technique } : undefined);
  },
});
