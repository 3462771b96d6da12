import type { Campaign } from '../../campaign/campaign';
import { takesGroup } from '../../campaign/groups';
import { traitsOfSheet, type OfferedName, type Writing } from '../../campaign/offered-names';
import { holdsTraits } from '../../campaign/schema';
import type { Sheet } from '../../campaign/sheet';
import type { Ruleset } from '../../engine/ruleset';
import { splitCount } from '../../text/counts';
import { describeCondition, describeSheet, plain } from '../describe';
import { gearOf } from '../mentions/family';
import { keysAt, valueAt, type Cursor } from './cursor';
import type { Suggestion } from './suggestion';

function ownTraits({ campaign, others }: Cursor, { system }: Ruleset): OfferedName[] {
  const written = others.filter(
    ({ role, schema, text }) => role === 'key' && holdsTraits(schema) && !/^(x-|<<)/.test(text),
  );
  const extended = valueAt(others, ['extends']);
  const base = extended === undefined ? undefined : campaign.find('character', system.id, extended);
  return [
    ...written.map(({ text, path }): OfferedName => ({
      label: text,
      kind: 'trait',
      detail: valueAt(others, [...path, text]),
    })),
    ...traitsOfSheet(campaign, base),
  ];
}

function ownTechniques({ campaign, others }: Cursor, { system }: Ruleset): Sheet[] {
  const character = campaign.find('character', system.id, valueAt(others, ['name']) ?? '');
  const listed = others.filter(({ role, path }) => role !== 'key' && path[0] === 'techniques');
  return [
    ...listed.flatMap(({ text }) => campaign.find('technique', system.id, text) ?? []),
    ...(character ? gearOf(campaign, character) : []),
  ];
}

/** The sheet as it is being typed. */
export function writingAt(cursor: Cursor, rules: Ruleset): Writing {
  return {
    campaign: cursor.campaign,
    file: cursor.file,
    rules,
    traits: () => ownTraits(cursor, rules),
    keysAt: (path) => keysAt(cursor.others, path),
    techniques: () => ownTechniques(cursor, rules),
    fighters: () =>
      cursor.others
        .filter(({ role, path }) => role !== 'key' && (takesGroup(path) || (path[0] === 'sides' && path[3] === 'name')))
        .map(({ text }) => splitCount(text)?.name ?? text),
  };
}

/** Gives each name the text that explains it. A condition's needs the `rules`. */
export function explained(campaign: Campaign, names: readonly OfferedName[], rules?: Ruleset): Suggestion[] {
  return names.map(({ source, ...name }) => {
    if (!source) return name;
    if ('sheet' in source) return { ...name, about: () => describeSheet(campaign, source.sheet) };
    if ('help' in source) return { ...name, about: () => plain(source.help) };
    return { ...name, about: rules && (() => describeCondition(rules, source.condition)) };
  });
}
