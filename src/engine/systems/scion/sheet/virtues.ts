import type { CharacterSheet } from '../../../../generated/sheets/scion';
import type { Term } from '../../../dice/check';
import { reserve, type CharacterState, type GaugeSpec } from '../../../sheet/state';
import { maxOf } from '../../../sheet/values';
import type { Scion } from '../game';

/** A Virtue is no trait: Endurance is the name of one, and of an ability too. */
const PREFIX = 'virtue:';

/** One gauge for each Virtue. Its maximum is the rating, and it counts the times that it can still be channelled. */
export function virtueGauges({ virtues = {} }: CharacterSheet): GaugeSpec[] {
  return Object.entries(virtues)
    .filter(([name]) => !name.startsWith('x-'))
    .map(([name, written]) => ({
      ...reserve(PREFIX + name, name, maxOf(written) ?? 0, written),
      path: ['virtues', name],
    }));
}

export function virtuesOf({ meters }: CharacterState<Scion>): GaugeSpec[] {
  return meters.filter(({ key }) => key.startsWith(PREFIX));
}

/** What channelling a Virtue adds to a roll. */
export function virtueTerm({ label, max }: GaugeSpec): Term {
  return { label, value: max, unit: 'dice' };
}
