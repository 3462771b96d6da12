import { nearest, sameName } from '../../text/names';
import { withSuggestion } from '../../text/suggest';
import { t } from '../../text/translate';
import { effectList } from '../effects/effect';
import { effectFaults, unusedKeys } from '../effects/faults';
import { firstFew } from '../first-few';
import type { Character, CommonArmorSheet } from '../game';
import type { Ruleset } from '../ruleset';
import { gaugeLabel, knownGauge } from './gauge-names';
import { repeatedNames, type Fault } from './inspect';
import { itemsOf } from './items';
import { allTechniques } from './meters';

// The faults in the keys that characters and armors have in every game.

export function armorFaults(rules: Ruleset, armor: CommonArmorSheet): Fault[] {
  return [
    ...(armor.life === undefined ? unusedKeys(armor, ['regenerates'], [], neverWears()) : []),
    ...effectFaults(rules, armor.modifiers, ['modifiers'], true),
    ...repeatedNames('weapons', armor.weapons),
  ];
}

function neverWears(): string {
  return t('The armor’s sheet gives it no “life”, so it never wears.');
}

function wearFaults({ sheet, armor }: Character): Fault[] {
  if (typeof sheet.armor !== 'object' || !armor || armor.life !== undefined) return [];
  return unusedKeys(sheet.armor, ['life'], ['armor'], neverWears());
}

function usesFaults(character: Character): Fault[] {
  const { sheet, armor } = character;
  // An armor that cannot be read may give any technique.
  if (!sheet.uses || (sheet.armor !== undefined && !armor)) return [];
  const known = allTechniques(character);
  const listed = [...(sheet.techniques ?? []), ...(armor?.techniques ?? [])];
  const limited = known.filter(({ uses }) => uses !== undefined).map(({ name }) => name);
  return firstFew(Object.keys(sheet.uses), (key): Fault[] => {
    const unused = (why: string): Fault[] => unusedKeys({ [key]: 0 }, [key], ['uses'], why);
    const technique = known.find(({ name }) => sameName(name, key));
    if (technique) return technique.uses === undefined ? unused(t('The technique’s sheet gives it no “uses”.')) : [];
    if (listed.some((name) => sameName(name, key))) return [];
    const suggestion = nearest(key, limited);
    const why = withSuggestion(t('This character has no such technique.'), suggestion);
    return unused(why).map((fault) => ({ ...fault, suggestion }));
  });
}

function counterFaults({ system }: Ruleset, { sheet: { counters = {} } }: Character): Fault[] {
  return firstFew(Object.keys(counters), (name) => {
    if (!knownGauge(system, name)) return [];
    const why = t('That name is taken by the gauge {gauge}. Give this counter another.', {
      gauge: gaugeLabel(system, name),
    });
    return unusedKeys(counters, [name], ['counters'], why);
  });
}

export function sharedKeyFaults(rules: Ruleset, character: Character): Fault[] {
  const { modifiers, conditions } = character.sheet;
  const items = itemsOf(character);
  return [
    ...effectFaults(rules, modifiers, ['modifiers'], true),
    ...effectFaults(rules, conditions, ['conditions'], false),
    ...firstFew(effectList(conditions), (condition, index) =>
      unusedKeys(condition, ['on'], ['conditions', index], t('The character is already under this condition.')),
    ),
    ...repeatedNames('items', items),
    ...firstFew(items, ({ effect }, index) => effectFaults(rules, effect, ['items', index, 'effect'], false)),
    ...wearFaults(character),
    ...usesFaults(character),
    ...counterFaults(rules, character),
  ];
}
