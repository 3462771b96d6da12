import type { Effect } from '../../engine/effects/effect';
import type { CharacterState } from '../../engine/sheet/state';
import { normalizeName } from '../../text/names';
import { translate, t } from '../../text/translate';
import type { Write } from './write';

export interface ConditionChanges {
  /** Among the effects of the sheet as it is now, in their order. */
  readonly ended: readonly Effect[];
  readonly added: readonly Effect[];
}

/** The same for an effect in a fight and for the condition that it became on the sheet. */
export function conditionKey({ kind, name, value = 0, to = '' }: Effect): string {
  return JSON.stringify([kind ?? normalizeName(translate(name)), value, normalizeName(to)]);
}

function written({ name, value, to, secret }: Effect): unknown {
  const details = { ...(value !== undefined && { value }), ...(to !== undefined && { to }), ...(secret && { secret }) };
  return Object.keys(details).length === 0 ? translate(name) : { name: translate(name), ...details };
}

/** Each condition is added or removed on its own, so that those which stay keep their text and comments. */
export function conditionWrites({ effects }: CharacterState, { ended, added }: ConditionChanges): Write[] {
  if (ended.length + added.length === 0) return [];
  const summary = [
    ...ended.map(({ name }) => t('{condition} ends', { condition: translate(name) })),
    ...added.map(({ name }) => `+ ${translate(name)}`),
  ].join(', ');
  if (ended.length === effects.length && added.length === 0)
    return [{ summary, values: [{ path: ['conditions'], value: undefined }] }];
  // They are made one after the other, so each removal must leave the next one's index alone.
  const values = [
    ...added.map((effect, index) => ({ path: ['conditions', effects.length + index], value: written(effect) })),
    ...ended.map((effect) => ({ path: ['conditions', effects.indexOf(effect)], value: undefined })).reverse(),
  ];
  return [{ summary, values }];
}
