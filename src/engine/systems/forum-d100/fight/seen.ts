import type { Sight } from '../../../fight/fight-rules';
import type { Forum, Status } from '../game';

export function seenStatus(status: Status): Status {
  return status;
}

export function seenBoard({ acted, blow }: Forum['board'], sight: Sight): Forum['board'] {
  return { acted: acted.flatMap((id) => sight.idOf(id) ?? []), blow: blow && (sight.seenBlow(blow) ?? null) };
}
