// What keeps a fighter from a command in Scion, beside what an effect prevents.
import type { TechniqueSheet } from '../../../../generated/sheets/scion';
import { t } from '../../../../text/translate';
import { isHeld, whileHeld } from '../../../effects/hold';
import type { Actor } from '../../../fight/command';
import { fighterAt, type Fight, type Fighter } from '../../../fight/fight';
import { protectors } from '../../../techniques/aim';
import type { Scion } from '../game';
import { speedOf } from '../sheet/powers';
import { isInactive } from './dv';
import { defenders } from './turn';

/** Why a fighter who is held can neither attack nor ready an attack. */
export function handsTied({ fight: { rules }, by }: Actor<Scion>): string | undefined {
  return rules.get('held-can-attack') ? undefined : whileHeld(rules, by);
}

/** A try to rise takes the power's Speed, like any action. */
export function tooSoonToRise({ fight, by }: Actor<Scion>, power: TechniqueSheet): string | undefined {
  const tick = by.out && by.failedToRise !== undefined ? by.failedToRise + speedOf(power) : 0;
  return tick > fight.turn ? t('{name} can try to rise again on tick {tick}.', { name: by.name, tick }) : undefined;
}

/** The allies who could take the place of the fighter under attack. Nobody can against a power that is resisted. */
export function guardians(fight: Fight<Scion>): Fighter<Scion>[] {
  const [[blow], [target]] = [fight.board.blows, defenders(fight)];
  if (!blow || !target || blow.means.resistedBy !== undefined) return [];
  return protectors(fight, fighterAt(fight, blow.by), target).filter(
    (ally) => !isInactive(fight, ally) && !isHeld(fight.rules, ally),
  );
}
