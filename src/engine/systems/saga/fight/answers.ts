import { t } from '../../../../text/translate';
import { whileHeld } from '../../../effects/hold';
import { prevention } from '../../../effects/prevention';
import { fighterAt, isActive, type Fight, type Fighter, type FighterId } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { protectors } from '../../../techniques/aim';
import { canTry } from '../../../techniques/cost';
import { techniquesFor } from '../../../techniques/use';
import type { Answer, Attack, Guard, Saga } from '../game';
import { strike } from './blow';
import { nextAction } from './turn';

/** Mode Survie is dodging about, so it takes a body that is free to move and to defend. */
export function switchObstacle({ rules }: Fight<Saga>, fighter: Fighter<Saga>): string | undefined {
  return prevention(rules, fighter, 'defend', 'move') ?? whileHeld(rules, fighter);
}

export function canSwitch(fight: Fight<Saga>, fighter: Fighter<Saga>): boolean {
  const [{ segment }, { survival, declared }] = [fight.board, fighter.status];
  if (segment === null || survival || (segment === 0 && declared === 0)) return false;
  return switchObstacle(fight, fighter) === undefined;
}

/** Whether the attack meets its targets' defense scores, which Mode Survie raises. */
function meetsDefenseScore({ difficulty, technique }: Attack): boolean {
  return difficulty === null && technique?.['resisted-by'] === undefined;
}

/** Nothing answers a technique that is resisted, nor a melee attack whose difficulty the game master has set. */
function takesGuard(attack: Attack): boolean {
  return meetsDefenseScore(attack) || (attack.weapon.ranged && attack.technique?.['resisted-by'] === undefined);
}

/** Why a fighter cannot answer with a defense technique, whichever it is. */
export function guardObstacle(fight: Fight<Saga>, by: Fighter<Saga>): string | undefined {
  const lacksAction = fight.rules.get('defense-cost') === 'next-action' && nextAction(fight, by) === undefined;
  return (
    prevention(fight.rules, by, 'defend') ??
    (lacksAction ? t('{name} has no action left to defend with.', { name: by.name }) : undefined)
  );
}

/** The defense techniques that a fighter has against this attack, whether or not it can use them just now. */
export function guardsOf({ rules }: Fight<Saga>, attack: Attack, by: Fighter<Saga>): readonly Saga['technique'][] {
  const defenses = takesGuard(attack) ? techniquesFor(rules, by, 'defense') : [];
  return by.id === attack.target ? defenses : defenses.filter(({ protects }) => protects === 'allies');
}

export function usableGuards(fight: Fight<Saga>, attack: Attack, by: Fighter<Saga>): Saga['technique'][] {
  const guards = guardsOf(fight, attack, by);
  if (guards.length === 0 || guardObstacle(fight, by) !== undefined) return [];
  return guards.filter((technique) => canTry(fight.rules, by, technique));
}

/** The allies who could answer the attack in its target's place. */
export function helpers(fight: Fight<Saga>, attack: Attack): Fighter<Saga>[] {
  const allies = protectors(fight, fighterAt(fight, attack.by), fighterAt(fight, attack.target));
  return allies.filter((ally) => usableGuards(fight, attack, ally).length > 0);
}

export function maySwitchAgainst(fight: Fight<Saga>, attack: Attack): boolean {
  const isTimely = fight.rules.get('survival-timing') === 'when-attacked';
  return isTimely && meetsDefenseScore(attack) && canSwitch(fight, fighterAt(fight, attack.target));
}

function hasChoice(fight: Fight<Saga>, attack: Attack): boolean {
  return (
    maySwitchAgainst(fight, attack) ||
    usableGuards(fight, attack, fighterAt(fight, attack.target)).length > 0 ||
    helpers(fight, attack).length > 0
  );
}

function waitingOn(
  attack: Attack,
  target: FighterId,
  unasked: readonly FighterId[],
  answers: readonly Answer[],
): Attack {
  const { by, weapon, technique, modifier, pool, difficulty } = attack;
  const waiting = { by, target, weapon, technique, modifier, pool, difficulty };
  if (unasked.length + answers.length === 0) return waiting;
  return { ...waiting, ...(unasked.length > 0 && { unasked }), ...(answers.length > 0 && { answers }) };
}

/** Waits for the first of `targets` who has something to choose. When none is left, the attack is rolled. */
export function askTargets(
  referee: Referee<Saga>,
  attack: Attack,
  targets: readonly FighterId[],
  given: readonly Answer[] = [],
): void {
  const { fight } = referee;
  const isThere = (id: FighterId): boolean => isActive(fighterAt(fight, id));
  const answers = given.filter(({ target }) => isThere(target));
  for (const [index, target] of targets.entries()) {
    if (!isThere(target)) continue;
    const waiting = waitingOn(attack, target, targets.slice(index + 1), answers);
    if (hasChoice(fight, waiting)) {
      referee.setBoard({ attack: waiting });
      return;
    }
    answers.push({ target });
  }
  if (fight.board.attack) referee.setBoard({ attack: null });
  strike(referee, attack, answers);
}

/** Takes the answer for the target that the attack waits for. */
export function answer(referee: Referee<Saga>, attack: Attack, guard?: Guard): void {
  const { target, unasked = [], answers = [] } = attack;
  const earlier = answers.find((given) => given.target === target) ?? { target };
  const others = answers.filter((given) => given !== earlier);
  askTargets(referee, attack, unasked, [...others, guard ? { target, guard } : earlier]);
}

/**
 * An attack whose target is gone waits for another, even one who has answered, so that a game master's command never
 * rolls it. With no target left, or no attacker, it is dropped.
 */
export function followTargets(referee: Referee<Saga>): void {
  const { fight } = referee;
  const { attack } = fight.board;
  if (!attack) return;
  const [by, target] = [fighterAt(fight, attack.by), fighterAt(fight, attack.target)];
  if (isActive(by) && isActive(target)) return;
  const isThere = (id: FighterId): boolean => isActive(fighterAt(fight, id));
  const { unasked = [], answers = [] } = attack;
  const [next = answers.findLast((given) => isThere(given.target))?.target, ...later] = unasked.filter(isThere);
  const goesOn = isActive(by) && next !== undefined;
  referee.setBoard({ attack: goesOn ? waitingOn(attack, next, later, answers) : null });
  referee.tell('attack-dropped', { by, target });
}
