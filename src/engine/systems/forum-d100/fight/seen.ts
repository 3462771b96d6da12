import type { Sight } from '../../../fight/fight-rules';
import type { Blow, Forum, Status } from '../game';

export function seenStatus(status: Status): Status {
  return status;
}

/** The blow as if its hidden targets were not there. */
function seenBlow({ others = [], ...blow }: Blow, sight: Sight): Blow | undefined {
  const [target, ...rest] = [blow.target, ...others].filter((id) => sight.idOf(id) !== undefined);
  const seen = target === undefined ? undefined : sight.seenBlow({ ...blow, target });
  return seen && rest.length > 0 ? { ...seen, others: rest.flatMap((id) => sight.idOf(id) ?? []) } : seen;
}

export function seenBoard({ acted, blow }: Forum['board'], sight: Sight): Forum['board'] {
  return { acted: acted.flatMap((id) => sight.idOf(id) ?? []), blow: blow && (seenBlow(blow, sight) ?? null) };
}
