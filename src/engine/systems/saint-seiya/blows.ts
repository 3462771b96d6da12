import { msg } from '../../../text/translate';
import { fighterAt } from '../../fight/fight';
import { actsAtOnce } from './actions';
import type { Move, Saint, SaintReferee, Sequel, Technique } from './game';
import { hasSeventhSense, protection } from './saint';

export function baseDamage(
  by: Saint,
  { technique, weapon, extra = 0 }: Pick<Move, 'technique' | 'weapon' | 'extra'>,
): number {
  return technique?.damage ?? (by.character.sheet.damage ?? 0) + (weapon?.damage ?? 0) + extra;
}

/** Only the Seventh Sense can strike a god. */
export function returnsToSender(by: Saint, target: Saint): boolean {
  return target.character.sheet.god === true && !hasSeventhSense(by);
}

export function applySequel(referee: SaintReferee, sequel: Sequel): void {
  const target = fighterAt(referee.fight, sequel.target);
  if ('effect' in sequel) referee.addEffect(target, sequel.effect);
  else referee.setStatus(target, { grappledBy: sequel.grappledBy });
}

/** An opponent who acts at the same rank has acted before anything can hinder it. */
function follow(referee: SaintReferee, sequel: Sequel): void {
  const { fight } = referee;
  if (actsAtOnce(fight, fighterAt(fight, sequel.target)))
    referee.setBoard({ sequels: [...fight.board.sequels, sequel] });
  else applySequel(referee, sequel);
}

export function inflictEffect(referee: SaintReferee, technique: Technique | undefined, victim: Saint): void {
  if (!technique?.effect) return;
  const { name = technique.name, value, to, turns, rolls } = technique.effect;
  const effect = {
    name,
    ...(value !== undefined && { value }),
    ...(to !== undefined && { to }),
    ...(turns !== undefined && { turns }),
    ...(rolls !== undefined && { rolls }),
  };
  follow(referee, { target: victim.id, effect });
}

/** An attack reaches its target. */
export function land(referee: SaintReferee, attack: Move, target: Saint, margin: number): void {
  const by = fighterAt(referee.fight, attack.by);
  if (attack.means === 'grapple') {
    referee.tell('gets-hold', { by, target });
    follow(referee, { target: target.id, grappledBy: by.id });
    return;
  }
  if (attack.means === 'throw') referee.setStatus(target, { grappledBy: null });

  const victim = returnsToSender(by, target) ? by : target;
  const variables = { base: baseDamage(by, attack), margin, protection: protection(victim) };
  const damage = Math.max(0, referee.compute(by, msg('Damage'), 'damage', variables));
  referee.tell(victim === target ? 'hits' : 'returned', { by, target, details: { margin, damage }, rules: ['damage'] });
  referee.moveGauge(victim, 'life', -damage);
  inflictEffect(referee, attack.technique, victim);
}
