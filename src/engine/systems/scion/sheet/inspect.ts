import { nearest, normalizeName } from '../../../../text/names';
import { withSuggestion } from '../../../../text/suggest';
import { t, translate } from '../../../../text/translate';
import { firstFew } from '../../../first-few';
import type { Character } from '../../../game';
import type { Ruleset } from '../../../ruleset';
import { weaponFaults, type Fault } from '../../../sheet/inspect';
import { knownTrait, traitsLike } from '../../../sheet/known-traits';
import { currentOf, maxOf } from '../../../sheet/values';
import type { Scion } from '../game';
import { UNARMED } from './arms';
import { epicEntries, MOST_EPIC_DOTS } from './epic';
import { healthLevels, totalOf, UNHURT } from './health';
import { DEEDS, EPIC_WORDS, LEGEND_POINTS, localName } from './stats';
import { virtueGauges } from './virtues';

/** The attribute that `Epic Stamina`, `Vigueur épique` or `Sta (Epic)` is about, as this sheet names it. */
function attributeOfEpic(rules: Ruleset<Scion>, character: Character<Scion>, name: string): string | undefined {
  const isEpic = (word: string): boolean => EPIC_WORDS.includes(normalizeName(word));
  const words = name.match(/[\p{L}\p{M}]+/gu) ?? [];
  if (!words.some(isEpic)) return undefined;
  const rest = words.filter((word) => !isEpic(word)).join(' ');
  const known = traitsLike(rules.system, rest, 'attribute').find(({ kind }) => kind === 'attribute');
  return known && (rules.prepare(character).trait(known.english)?.name ?? localName(known.english));
}

/** Among the attributes or the skills, `Epic Stamina` and `Legend` can be rolled, and the rules see nothing of them. */
function misplacedTraits(rules: Ruleset<Scion>, character: Character<Scion>): Fault[] {
  const { system } = rules;
  return firstFew(rules.prepare(character).traits.values(), ({ name, kind, value }): Fault[] => {
    const place = { code: 'unread-trait', path: [`${kind}s`, name], onKey: true } as const;
    if (kind === 'other') return [];
    const field = knownTrait(system, name)?.field;
    if (field !== undefined && !(field in character.sheet)) {
      const message = t('Here, “{name}” gives no points to spend. Write “{line}” at the top level of the sheet.', {
        name,
        line: `${field}: ${value}`,
      });
      return [{ ...place, message }];
    }
    const attribute = attributeOfEpic(rules, character, name);
    if (attribute === undefined) return [];
    const message = t('Here, “{name}” adds no successes. Epic dots go under “epic”: write “{line}”.', {
      name,
      line: `epic: { ${attribute}: ${value} }`,
    });
    return [{ ...place, message }];
  });
}

function* attributeNames(rules: Ruleset<Scion>, character: Character<Scion>): Iterable<string> {
  for (const { kind, name } of rules.prepare(character).traits.values()) if (kind === 'attribute') yield name;
}

function epicFault(rules: Ruleset<Scion>, character: Character<Scion>, name: string, dots: number): Fault[] {
  const path = ['epic', name];
  const attribute = rules.prepare(character).trait(name);
  if (attribute?.kind !== 'attribute') {
    const suggestion = nearest(attributeOfEpic(rules, character, name) ?? name, attributeNames(rules, character));
    const message = withSuggestion(
      t('“{name}” is not an attribute of this sheet.', { name }),
      suggestion,
      t('Add it under “attributes”, or remove it here.'),
    );
    return [{ code: 'unknown-trait', path, message, onKey: true, suggestion }];
  }
  const { legend = 0 } = character.sheet;
  const max = Math.max(0, Math.min(attribute.value, legend - 1, MOST_EPIC_DOTS));
  if (dots <= max) return [];
  const message = t(
    'Epic dots may pass neither the attribute ({name} {value}), Legend − 1 (Legend {legend}) nor 10. Lower them to {max}.',
    { name, value: attribute.value, legend, max },
  );
  return [{ code: 'epic-above-limit', path, message }];
}

/** Legend gives these maximums. A bare number would be read as one, when its writer meant what is left. */
function legendFaults(character: Character<Scion>): Fault[] {
  const { legend = 0 } = character.sheet;
  const gauges = [
    ['legend-points', LEGEND_POINTS, legend ** 2],
    ['deeds', DEEDS, legend],
  ] as const;
  return gauges.flatMap(([key, label, max]): Fault[] => {
    const written = character.sheet[key];
    if ((maxOf(written) ?? max) === max) return [];
    const message = t('{label}: Legend {legend} gives a maximum of {max}. Write only what is left, as “{example}”.', {
      label: translate(label),
      legend,
      max,
      example: `{ current: ${Math.min(max, currentOf(written) ?? maxOf(written) ?? 0)} }`,
    });
    return [{ code: 'game-rule', path: typeof written === 'object' ? [key, 'max'] : [key], message }];
  });
}

function willpowerFaults({ sheet: { willpower } }: Character<Scion>): Fault[] {
  if (typeof willpower !== 'object' || willpower.max !== undefined) return [];
  return [{ code: 'missing-field', path: ['willpower', 'max'], message: t('Willpower needs its maximum. Add “max”.') }];
}

const HIGHEST_VIRTUE = 5;

function virtueFaults({ sheet }: Character<Scion>): Fault[] {
  return firstFew(virtueGauges(sheet), ({ label, max, path }): Fault[] => {
    if (max >= 1 && max <= HIGHEST_VIRTUE) return [];
    const name = translate(label);
    const message = t(
      'A Virtue is rated from 1 to 5. Write “{name}: 3”, or “{name}: {gauge}” once it was channelled.',
      {
        name,
        gauge: '{ max: 3, current: 2 }',
      },
    );
    return [{ code: 'game-rule', path, message }];
  });
}

function woundFaults(rules: Ruleset<Scion>, character: Character<Scion>): Fault[] {
  const [total, levels] = [totalOf({ ...UNHURT, ...character.sheet.wounds }), healthLevels(rules, character)];
  if (total <= levels) return [];
  const message = t('These are {total} wounds, for {levels} health levels. Remove some.', { total, levels });
  return [{ code: 'above-maximum', path: ['wounds'], message }];
}

/** An attack names its weapon, its power or bare hands in one argument. */
function ambiguousWeapons({ sheet, techniques }: Character<Scion>): Fault[] {
  const taken = new Set([UNARMED, ...techniques.map(({ name }) => normalizeName(name))]);
  return firstFew(sheet.weapons ?? [], ({ name }, index): Fault[] => {
    if (!taken.has(normalizeName(name))) return [];
    const message = t('“{name}” already names a power or bare hands. Rename this weapon.', { name });
    return [{ code: 'game-rule', path: ['weapons', index, 'name'], message }];
  });
}

export function inspectCharacter(rules: Ruleset<Scion>, character: Character<Scion>): Fault[] {
  return [
    ...firstFew(epicEntries(character), ([name, dots]) => epicFault(rules, character, name, dots)),
    ...misplacedTraits(rules, character),
    ...legendFaults(character),
    ...willpowerFaults(character),
    ...virtueFaults(character),
    ...woundFaults(rules, character),
    ...weaponFaults(rules, character, character.sheet.weapons),
    ...ambiguousWeapons(character),
  ];
}
