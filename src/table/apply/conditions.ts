import type { Effect, Standing } from '../../engine/sheet/standing';
import { fold } from '../../text/names';
import { spell, t } from '../../text/translate';
import type { Write } from './write';

export interface ConditionChanges {
  /** Among the effects of the sheet as it is now, in their order. */
  readonly ended: readonly Effect[];
  readonly added: readonly Effect[];
}

/** The same for an effect in a fight and for the condition that it became on the sheet. */
export function conditionKey({ kind, name, value = 0, to = '' }: Effect): string {
  return JSON.stringify([kind ?? fold(spell(name)), value, fold(to)]);
}

function written({ name, value, to }: Effect): unknown {
  return value === undefined && to === undefined
    ? spell(name)
    : { name: spell(name), ...(value !== undefined && { value }), ...(to !== undefined && { to }) };
}

/** Each condition is added or removed on its own, so that those which stay keep their text and comments. */
export function conditionWrites({ effects }: Standing, { ended, added }: ConditionChanges): Write[] {
  if (ended.length + added.length === 0) return [];
  const summary = [
    ...ended.map(({ name }) => t('{condition} ends', { condition: spell(name) })),
    ...added.map(({ name }) => `+ ${spell(name)}`),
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
