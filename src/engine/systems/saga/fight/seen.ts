import type { FactEvent } from '../../../fight/events';
import type { Sight } from '../../../fight/fight-rules';
import type { Saga, Status } from '../game';

export function seenStatus({ secretIntent, intent, tasks, ...status }: Status, sight: Sight): Status {
  return {
    ...status,
    intent: intent !== null && !secretIntent && sight.mayRead(intent) ? intent : null,
    tasks: tasks.filter(({ goal, hidden }) => !hidden && sight.mayRead(goal)),
  };
}

export function seenBoard({ segment, attack }: Saga['board'], sight: Sight): Saga['board'] {
  if (!attack) return { segment, attack };
  // The other targets may be hidden, and their answers secret.
  const { unasked: _unasked, answers: _answers, ...blow } = attack;
  return { segment, attack: sight.seenBlow(blow) ?? null };
}

/** Only the attack's roll quotes the defense score. */
export function withoutDefenseScore(fact: FactEvent): FactEvent {
  return fact;
}
