import type { PreparedCharacter } from '../../../sheet/prepared';
import type { AttackProfile, DamageKind, Scion } from '../game';
import { armsOf, type Arm } from './arms';
import { bareDodge, naturalSoak, parriesOf, type Parry } from './defense';
import { epicsOf, type Epics } from './epic';
import type { Figure } from './figure';

export interface Pool {
  readonly dice: number;
  readonly successes: number;
}

/** What an attack promises: its pool, its chance to hit and the health levels that it then takes. */
export interface Prospect {
  readonly pool: Pool;
  readonly chance: number;
  readonly levels: number;
}

/** An attacker's prospects, by target, then by means, then by what else they depend on. */
type Prospects = WeakMap<PreparedCharacter<Scion>, Map<AttackProfile, Map<string, Prospect>>>;

/** What the rules read at every blow. The figures are before armor, effects and wounds. */
export interface Profile {
  readonly epics: Epics;
  readonly arms: readonly Arm[];
  readonly parries: readonly Parry[];
  readonly dodge: Figure;
  readonly soak: Readonly<Record<DamageKind, Figure>>;
  /** Filled in as the tactics weigh its attacks. */
  readonly prospects: Prospects;
}

export function profileOf(hero: PreparedCharacter<Scion>): Profile {
  const [epics, arms] = [epicsOf(hero), armsOf(hero)];
  return {
    epics,
    arms,
    parries: parriesOf(hero, epics, arms),
    dodge: bareDodge(hero, epics),
    soak: naturalSoak(hero, epics),
    prospects: new WeakMap(),
  };
}
