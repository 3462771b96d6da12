import { t } from '../../../../text/translate';
import { prevention } from '../../../effects/prevention';
import { activeFighters, outcomeOf, type Fight, type Fighter } from '../../../fight/fight';
import type { Note } from '../../../fight/fight-rules';
import type { Custom, OrderOfPlay } from '../game';
import { blowOn } from './blow';
import { actionsLeft, actionsOf, actor, unranked, waitingFor } from './turn';

export function prompt(fight: Fight<Custom>): string {
  if (outcomeOf(fight)) return t('The fight is over.');
  const fighter = waitingFor(fight);
  if (!fighter) return t('Roll initiative.');
  const { name } = fighter;
  const blow = blowOn(fight, fighter);
  if (!blow) return prevention(fight.rules, fighter, 'act') ?? t('{name} acts.', { name });
  const { damage } = blow;
  return damage === null
    ? t('{name} is attacked: take it or answer?', { name })
    : t('{name} faces {damage} damage: take it or answer?', { name, damage });
}

export function notes(fight: Fight<Custom>, fighter: Fighter<Custom>): Note[] {
  const { rules } = fight;
  if (actor(fight)?.id !== fighter.id || actionsOf(rules, fighter) <= 1) return [];
  return [{ label: t('Actions left'), value: String(actionsLeft(rules, fighter)) }];
}

export function timeline(fight: Fight<Custom>): OrderOfPlay {
  const current = outcomeOf(fight) || unranked(fight).length > 0 ? undefined : actor(fight);
  const places = activeFighters(fight).map(({ id, status: { initiative } }) => {
    const state = id === current?.id ? 'acting' : fight.board.acted.includes(id) ? 'done' : 'to-come';
    return { fighter: id, initiative, state } as const;
  });
  return { places: fight.turn === 0 ? [] : places };
}
