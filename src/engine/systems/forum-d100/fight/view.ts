import { t, translate } from '../../../../text/translate';
import { fighterAt, outcomeOf, present, type Fight, type Fighter } from '../../../fight/fight';
import type { Note } from '../../../fight/fight-rules';
import { signed } from '../../../sheet/values';
import { TIME_UNITS } from '../../../tasks';
import type { DistanceLine, Forum, Status } from '../game';
import { basicPoison } from './conditions';
import { damageOf } from './damage';
import { actionRefusal } from './hindrances';
import { blowOn, targetsOf, waitingBlows, waitingFor } from './turn';

function question(fight: Fight<Forum>, fighter: Fighter<Forum>): string {
  const blow = blowOn(fight, fighter);
  const { name } = fighter;
  if (blow?.harm.resistedBy !== undefined) return t('{name} is attacked: take it or resist?', { name });
  if (blow?.harm.damage === 0) return t('{name} is attacked: take it, dodge or counter?', { name });
  if (blow) {
    const damage = damageOf(fight.rules, fighter, blow, 'take');
    return t('{name} faces {damage} damage: take it, dodge or counter?', { name, damage });
  }
  return actionRefusal(fight.rules, fighter) ?? t('{name} acts.', { name });
}

export function prompt(fight: Fight<Forum>): string {
  const fighter = waitingFor(fight);
  if (!fighter || (outcomeOf(fight) && !blowOn(fight, fighter))) return t('The fight is over.');
  const others = (fight.board.later ?? []).flatMap(targetsOf).filter((id) => id !== fighter.id);
  if (others.length === 0) return question(fight, fighter);
  const names = others.map((id) => fighterAt(fight, id).name).join(', ');
  return t('{question} Still to answer: {names}.', { question: question(fight, fighter), names });
}

function describeComa({ inCare, deadline }: Status): string {
  if (inCare) return t('in care');
  if (!deadline) return t('no deadline yet');
  return t('{unit} left: {left}', { left: deadline.left, unit: translate(TIME_UNITS[deadline.unit]) });
}

export function notes(_fight: Fight<Forum>, fighter: Fighter<Forum>): Note[] {
  const { status } = fighter;
  const { state, dodgeBonus, doubled, poisonIn } = status;
  if (state === 'dead') return [{ label: t('Dead') }];
  if (state === 'coma') return [{ label: t('Coma'), value: describeComa(status) }];
  return [
    ...(dodgeBonus > 0 ? [{ label: t('Next action'), value: signed(dodgeBonus), how: t('Dodge bonus') }] : []),
    ...(doubled ? [{ label: t('Next attack'), value: t('damage × 2'), how: t('Counter') }] : []),
    ...(poisonIn === null || !basicPoison(fighter)
      ? []
      : [{ label: t('Poison'), value: poisonIn === 1 ? t('−1 after its next turn') : t('−1 in 2 turns') }]),
  ];
}

export function timeline(fight: Fight<Forum>): DistanceLine {
  return {
    places: present(fight).map(({ id, status }) => ({ fighter: id, position: status.position, state: status.state })),
    blows: waitingBlows(fight).map(({ by, target, others }) => ({ by, target, ...(others && { others }) })),
  };
}
