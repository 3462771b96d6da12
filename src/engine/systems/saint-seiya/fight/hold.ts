import { t } from '../../../../text/translate';
import { breakFree, isHeld, whileHeld } from '../../../effects/hold';
import { activeFighters, fighterAt, type Fight, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import type { SaintSeiya, Status } from '../game';

/** Who has hold of a fighter. An effect that the game master gave holds it with no holder. */
export function holderOf(fight: Fight<SaintSeiya>, saint: Fighter<SaintSeiya>): Fighter<SaintSeiya> | undefined {
  const { grappledBy, grip } = saint.status;
  return grappledBy === null || (grip && !isHeld(fight.rules, saint)) ? undefined : fighterAt(fight, grappledBy);
}

export function isGrappled(fight: Fight<SaintSeiya>, saint: Fighter<SaintSeiya>): boolean {
  return holderOf(fight, saint) !== undefined || isHeld(fight.rules, saint);
}

export function captivesOf(fight: Fight<SaintSeiya>, holder: Fighter<SaintSeiya>): Fighter<SaintSeiya>[] {
  return activeFighters(fight, (saint) => holderOf(fight, saint)?.id === holder.id);
}

/** Why a fighter cannot act freely. */
export function whileGrappled({
  fight,
  by,
}: {
  fight: Fight<SaintSeiya>;
  by: Fighter<SaintSeiya>;
}): string | undefined {
  if (!isGrappled(fight, by) || fight.rules.get('grappled') === 'free') return undefined;
  return whileHeld(fight.rules, by) ?? t('{name} is grappled, and must break free first.', { name: by.name });
}

export function setHolder(
  referee: Referee<SaintSeiya>,
  captive: Fighter<SaintSeiya>,
  grappledBy: Status['grappledBy'],
  grip: Status['grip'] = null,
): void {
  referee.setStatus(captive, (grip ?? captive.status.grip) ? { grappledBy, grip } : { grappledBy });
}

/** Ends a holder's grapple, with the effect through which it held. */
export function letGo(referee: Referee<SaintSeiya>, captive: Fighter<SaintSeiya>): void {
  if (captive.status.grip) breakFree(referee, captive);
  setHolder(referee, captive, null);
}
