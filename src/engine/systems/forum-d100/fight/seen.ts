import type { Sight } from '../../../fight/fight-rules';
import type { Blow, Forum, Status } from '../game';

export function seenStatus(status: Status): Status {
  return status;
}

/** The blow as if its hidden targets were not there. `undefined` when its author is hidden, or they all are. */
function seenBlow({ others = [], ...blow }: Blow, sight: Sight): Blow | undefined {
  const by = sight.idOf(blow.by);
  const [target, ...rest] = [blow.target, ...others].flatMap((id) => sight.idOf(id) ?? []);
  if (by === undefined || target === undefined) return undefined;
  return { ...blow, by, target, ...(rest.length > 0 && { others: rest }) };
}

export function seenBoard({ acted, blow, later = [] }: Forum['board'], sight: Sight): Forum['board'] {
  return {
    acted: acted.flatMap((id) => sight.idOf(id) ?? []),
    blow: (blow && sight.seesAction ? seenBlow(blow, sight) : undefined) ?? null,
    later: later.flatMap((waiting) => seenBlow(waiting, sight) ?? []),
  };
}
