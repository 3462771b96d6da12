import { effectList } from '../effects/effect';
import { preventer } from '../effects/prevention';
import { activeFighters, opponents, present, targets, type Fight, type Fighter } from '../fight/fight';
import type { Game } from '../game';
import { canTry } from './cost';
import { techniquesFor, useOf } from './use';

/** A support technique that heals nobody, and whose effects all fall on its user. */
export function isForItsUser({ heals, effect }: Game['technique']): boolean {
  const effects = effectList(effect);
  return heals === undefined && effects.length > 0 && effects.every(({ on }) => on === 'self');
}

/** Everyone at whom a technique may be aimed. For support, its user comes first. */
export function reach<G extends Game>(fight: Fight<G>, by: Fighter<G>, technique: G['technique']): Fighter<G>[] {
  if (useOf(fight.rules, technique) !== 'support') return targets(fight, by);
  if (by.out || isForItsUser(technique)) return [by];
  const allies = present(fight).filter(
    ({ id, side, out }) => id !== by.id && side === by.side && (!out || technique.revives),
  );
  return [by, ...allies];
}

/** Those among them whom it is meant for. An attack may be turned on an ally, but never unasked. */
export function meantFor<G extends Game>(fight: Fight<G>, by: Fighter<G>, technique: G['technique']): Fighter<G>[] {
  return useOf(fight.rules, technique) === 'support' ? reach(fight, by, technique) : opponents(fight, by);
}

export function mostTargets({ targets = 1 }: Game['technique']): number {
  return targets === 'all' ? Infinity : targets;
}

export function revivals<G extends Game>(fight: Fight<G>, by: Fighter<G>): G['technique'][] {
  return techniquesFor(fight.rules, by, 'support').filter(({ revives }) => revives);
}

/** Whether a fighter is out, and could try a technique on itself. */
export function mayRise<G extends Game>(fight: Fight<G>, fighter: Fighter<G>): boolean {
  return (
    fighter.out &&
    !fighter.removed &&
    fighter.failedToRise !== fight.turn &&
    revivals(fight, fighter).some((technique) => canTry(fight.rules, fighter, technique))
  );
}

export function risers<G extends Game>(fight: Fight<G>): Fighter<G>[] {
  return fight.fighters.filter((fighter) => mayRise(fight, fighter));
}

/** The defenses with which a fighter could answer for an ally just now. */
export function covers<G extends Game>({ rules }: Fight<G>, by: Fighter<G>): G['technique'][] {
  const defenses = techniquesFor(rules, by, 'defense').filter(({ protects }) => protects === 'allies');
  if (defenses.length === 0 || preventer(rules, by, 'defend')) return [];
  return defenses.filter((technique) => canTry(rules, by, technique));
}

/** The allies who have a defense for an attack of `attacker` on `target`. The game asks them for an action. */
export function protectors<G extends Game>(fight: Fight<G>, attacker: Fighter<G>, target: Fighter<G>): Fighter<G>[] {
  return activeFighters(
    fight,
    (ally) =>
      ally.side === target.side && ally.id !== target.id && ally.id !== attacker.id && covers(fight, ally).length > 0,
  );
}
