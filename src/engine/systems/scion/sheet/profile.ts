import type { PreparedCharacter } from '../../../sheet/prepared';
import type { Prospects } from '../fight/estimates';
import type { DamageKind, Scion } from '../game';
import { armsOf, type Arm } from './arms';
import { bareDodge, naturalSoak, parriesOf, type Parry } from './defense';
import { epicsOf, type Epics } from './epic';
import type { Figure } from './figure';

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
