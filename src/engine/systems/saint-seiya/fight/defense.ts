import type { TechniqueSheet } from '../../../../generated/sheets/saint-seiya';
import { t } from '../../../../text/translate';
import { effectsOf } from '../../../effects/active';
import { prevention } from '../../../effects/prevention';
import { fighterAt, type Fight, type Fighter } from '../../../fight/fight';
import { covers, protectors } from '../../../techniques/aim';
import type { SaintSeiya } from '../game';
import { isGrappled } from './hold';
import { canPay } from './price';
import { defender, isLeft, lowestAction } from './turn';

/** Whether an action is left, and not promised to a defense against the attack under way. */
export function isSpare({ board }: Fight<SaintSeiya>, saint: Fighter<SaintSeiya>, index: number): boolean {
  const action = saint.status.actions[index];
  const promised = board.strike?.defenses.some((move) => move.by === saint.id && move.action === index);
  return action !== undefined && isLeft(action) && !promised;
}

/** The action that a defense would take, or −1. */
export function spareAction(fight: Fight<SaintSeiya>, saint: Fighter<SaintSeiya>): number {
  return lowestAction(saint, (index) => isSpare(fight, saint, index));
}

/** What leaves a fighter with no answer at all to an attack, as the log tells it. */
export function helplessness(
  fight: Fight<SaintSeiya>,
  saint: Fighter<SaintSeiya>,
): 'defenseless' | 'pinned' | undefined {
  if (spareAction(fight, saint) < 0) return 'defenseless';
  return fight.rules.get('grappled') === 'escape-only' && isGrappled(fight, saint) ? 'pinned' : undefined;
}

/** A dodge is this game's one move. An effect that only prevents acting leaves it, as it leaves every defense. */
export function whileRooted({ rules }: Fight<SaintSeiya>, saint: Fighter<SaintSeiya>): string | undefined {
  const isRooted = effectsOf(rules, saint).some(({ prevents }) => prevents?.includes('move'));
  return isRooted ? prevention(rules, saint, 'move') : undefined;
}

/** Why only a resistance can answer the attack under way. */
export function onlyResisted({ board }: Fight<SaintSeiya>): string | undefined {
  const technique = board.strike?.attack.technique;
  const roll = technique?.['resisted-by'];
  return technique && roll && t('The only defense against {technique} is {roll}.', { technique: technique.name, roll });
}

/** The techniques with which a fighter could answer for an ally, beside what it has already declared. */
export function openCovers(fight: Fight<SaintSeiya>, ally: Fighter<SaintSeiya>): TechniqueSheet[] {
  const action = spareAction(fight, ally);
  return covers(fight, ally).filter((technique) => canPay(fight, { by: ally.id, action, technique }));
}

/** The allies who could answer in place of the target whose answer comes next. One who is held cannot step in. */
export function guardians(fight: Fight<SaintSeiya>): Fighter<SaintSeiya>[] {
  const [{ strike }, target] = [fight.board, defender(fight)];
  if (!strike || !target || strike.attack.technique?.['resisted-by'] !== undefined) return [];
  const isFree = (ally: Fighter<SaintSeiya>): boolean =>
    fight.rules.get('grappled') === 'free' || !isGrappled(fight, ally);
  return protectors(fight, fighterAt(fight, strike.attack.by), target).filter(
    (ally) => spareAction(fight, ally) >= 0 && isFree(ally) && openCovers(fight, ally).length > 0,
  );
}
