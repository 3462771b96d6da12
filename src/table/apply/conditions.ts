import type { Campaign } from '../../campaign/campaign';
import { valueAt } from '../../campaign/read/stand-ins';
import type { Sheet } from '../../campaign/sheet';
import { effectFrom, type Effect, type EffectData } from '../../engine/effects/effect';
import type { CharacterState } from '../../engine/sheet/state';
import { normalizeName, sameName } from '../../text/names';
import { t, translate } from '../../text/translate';
import { canonicalText, type Write } from './write';

/** The most turns or rolls that a sheet's schema takes. */
const LONGEST = 1000;

export interface ConditionChanges {
  /** Among the effects of the sheet as it is now, in their order. */
  readonly ended: readonly Effect[];
  readonly added: readonly Effect[];
}

/** What a sheet says of an effect besides its name. Every condition lasts, so none needs to say so. */
function keysOf(effect: EffectData & Partial<Effect>): Record<string, unknown> {
  const { id, name, kind, late, lasting, ...keys } = effect;
  const { turns, rolls } = keys;
  return {
    ...keys,
    ...(turns !== undefined && { turns: Math.min(turns, LONGEST) }),
    ...(rolls !== undefined && { rolls: Math.min(rolls, LONGEST) }),
  };
}

/** The same for an effect in a fight and for the condition that it became on the sheet. Saved fights hold these. */
export function conditionKey(effect: Effect): string {
  const { value = 0, to, secret, ...rest } = keysOf(effect);
  const identity = [effect.kind ?? normalizeName(translate(effect.name)), value, normalizeName(effect.to ?? '')];
  return canonicalText(Object.keys(rest).length === 0 ? identity : [...identity, rest]);
}

/** Less what its name already says, for a condition that the campaign lists. */
function written({ conditions }: Campaign, effect: Effect): unknown {
  const [name, keys] = [translate(effect.name), keysOf(effect)];
  const listed = conditions.named(name);
  const implied = listed ? keysOf(effectFrom({}, listed)) : {};
  const own = Object.entries(keys).filter(([key, value]) => canonicalText(value) !== canonicalText(implied[key]));
  return own.length === 0 ? name : { name, ...Object.fromEntries(own) };
}

/** Only the keys that differ are touched, so that the condition keeps its place and its comments. */
function rewritten(campaign: Campaign, sheet: Sheet, index: number, from: Effect, to: Effect): Write['values'] {
  const path = ['conditions', index];
  if (typeof valueAt(sheet.data, path) === 'string') return [{ path, value: written(campaign, to) }];
  const [before, after] = [keysOf(from), keysOf(to)];
  return Object.keys({ ...after, ...before })
    .filter((key) => canonicalText(before[key]) !== canonicalText(after[key]))
    .map((key) => ({ path: [...path, key], value: after[key] }));
}

/** Each condition is added, changed or removed on its own, so that those which stay keep their text and comments. */
export function conditionWrites(
  campaign: Campaign,
  sheet: Sheet,
  { effects }: CharacterState,
  changes: ConditionChanges,
): Write[] {
  const added = [...changes.added];
  const ended: Effect[] = [];
  const changed: (readonly [from: Effect, to: Effect])[] = [];
  for (const effect of changes.ended) {
    const index = added.findIndex(({ name }) => sameName(translate(name), translate(effect.name)));
    const [successor] = index < 0 ? [] : added.splice(index, 1);
    if (successor) changed.push([effect, successor]);
    else ended.push(effect);
  }
  const summary = [
    ...ended.map(({ name }) => t('{condition} ends', { condition: translate(name) })),
    ...changed.map(([{ name }]) => t('{condition} changes', { condition: translate(name) })),
    ...added.map(({ name }) => `+ ${translate(name)}`),
  ].join(', ');
  if (summary === '') return [];
  if (ended.length === effects.length && added.length === 0)
    return [{ summary, values: [{ path: ['conditions'], value: undefined }] }];
  // They are made one after the other, so each removal must leave the next one's index alone.
  const values = [
    ...changed.flatMap(([from, to]) => rewritten(campaign, sheet, effects.indexOf(from), from, to)),
    ...added.map((effect, index) => ({
      path: ['conditions', effects.length + index],
      value: written(campaign, effect),
    })),
    ...ended.map((effect) => ({ path: ['conditions', effects.indexOf(effect)], value: undefined })).reverse(),
  ];
  return [{ summary, values }];
}
