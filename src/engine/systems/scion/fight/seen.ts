import type { FactEvent } from '../../../fight/events';
import type { Sight } from '../../../fight/fight-rules';
import type { Scion } from '../game';

/** After a secret action, the wheel shows when a fighter acts next and not what it did. */
export function seenStatus({ secretAction, ...status }: Scion['status']): Scion['status'] {
  return secretAction ? { ...status, action: null, penalty: 0 } : status;
}

export function seenBoard({ blows, failed, rerolled, held, best }: Scion['board'], sight: Sight): Scion['board'] {
  const by = sight.seesAction && failed ? sight.idOf(failed.by) : undefined;
  return {
    blows: blows.flatMap((blow) => sight.seenBlow(blow) ?? []),
    // Whom a power is to help is left out, since one of them may be hidden.
    failed: failed && by !== undefined ? { ...failed, by, aid: undefined } : null,
    rerolled,
    held,
    best,
  };
}

const PLAIN_FACTS = new Map<string, Scion['fact']>([
  ['dodges', 'dodges-plain'],
  ['parries', 'parries-plain'],
  ['resists', 'resists-plain'],
  ['hits', 'hits-plain'],
  ['soaked', 'soaked-plain'],
]);

export function withoutDefenseScore(event: FactEvent): FactEvent {
  const fact = PLAIN_FACTS.get(event.fact);
  const { dv: _dv, soak: _soak, ...details } = event.details ?? {};
  return fact ? { ...event, fact, details } : event;
}
