import { distance } from 'fastest-levenshtein';
import type { Character, CommonCharacterSheet, NamedSheet } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import { inspectCharacter, type Fault } from '../../engine/sheet/inspect';
import { gameVocabulary, traitKey, traitsOf } from '../../engine/sheet/traits';
import { normalizeName } from '../../text/names';
import { t } from '../../text/translate';
import { fieldAt, fieldToward } from '../fields';
import { expressionFinding } from '../expression-finding';
import { changeTo, finding, type Finding } from '../findings';
import { relativeTo } from '../paths';
import { replace } from '../ranges';
import { duplicateKey } from '../read/normalize';
import type { Data } from '../read/stand-ins';
import { missingField, schemaFaults } from '../read/validate';
import { childSchema, holdsTraits, schemaFor, schemaId } from '../schema';
import { fieldsOf, type Sheet } from '../sheet';
import { yamlText } from '../yaml/quote';
import { rollChecker } from './expressions';
import { faultFindings, followsFromDamage, sameFault } from './faults';
import { inherit, lineage } from './inherit';
import { lookUp } from './references';
import type { CheckContext, Merged, PartialResult } from './result';

/** Shorter words are often one letter apart by chance: `Forge` is not a typo for `Force`. */
const SHORTEST = 6;

/** The lists of traits are open, so `Psychism` is accepted. But the rules would then count Psychisme as 0. */
function traitTypos(sheet: Sheet, { system }: Ruleset, character: Character): Finding[] {
  const game = gameVocabulary(system);
  const traits = traitsOf(system, character);
  return [...traits.values()].flatMap(({ key, name, kind }) => {
    if (key.length < SHORTEST || kind === 'other' || game.find(name)) return [];
    const meant = system.traits
      .filter(({ english }) => !traits.has(normalizeName(english)))
      .flatMap(({ french, english }) => [french, english])
      .find((known) => distance(normalizeName(known), key) === 1);
    const range = meant && fieldAt(fieldsOf(sheet), [`${kind}s`, name])?.key;
    if (!range) return [];
    const message = t('The rules look for “{meant}”, and will not find it under “{name}”. Is this a slip?', {
      meant,
      name,
    });
    return [finding('likely-typo', range, message, changeTo(meant, replace(range, yamlText(meant))))];
  });
}

/** For data that has passed its schema, or was repaired until it would. */
export function asSheet(data: Data): NamedSheet {
  return data as Data & NamedSheet;
}

function merge(sheet: Sheet, rules: Ruleset, base: Merged | undefined): Merged {
  const { data, damage } = sheet;
  const schema = schemaFor('character', rules.system.id);
  const hides =
    damage?.paths.some((path) => path.length === 1 && holdsTraits(childSchema(schema, path[0] ?? ''))) ?? false;
  const highest = damage?.highest ?? data;
  if (!base) return { lowest: data, highest, traitsHidden: hides };
  const lowest = inherit(rules.system, schema, base.lowest, data);
  const sound = !damage && base.lowest === base.highest;
  return {
    lowest,
    highest: sound ? lowest : inherit(rules.system, schema, base.highest, highest),
    traitsHidden: hides || base.traitsHidden,
  };
}

/** Reports a skill named like an attribute, since rolls would always use the attribute. */
function twinTraits(sheet: Sheet, rules: Ruleset, { attributes = {}, skills = {} }: CommonCharacterSheet): Finding[] {
  const taken = new Map(Object.keys(attributes).map((name) => [traitKey(rules.system, name), name]));
  return Object.keys(skills).flatMap((name) => {
    const earlier = taken.get(traitKey(rules.system, name));
    const field = earlier === undefined ? undefined : fieldToward(fieldsOf(sheet), ['skills', name]);
    return earlier !== undefined && field?.key && field.path.length === 2
      ? [duplicateKey(name, earlier, field.key)]
      : [];
  });
}

/** Leaves out the faults that are inherited, and those that mending another fault might clear. */
function ownFaults(
  sheet: Sheet,
  rules: Ruleset,
  draft: Character,
  merged: Merged,
  base: Character | undefined,
): Fault[] {
  const faults = inspectCharacter(rules, draft);
  if (faults.length === 0) return faults;
  const atHighest =
    merged.highest === merged.lowest ? faults : inspectCharacter(rules, { ...draft, sheet: asSheet(merged.highest) });
  const inherited = base ? inspectCharacter(rules, base) : [];
  const isInherited = (fault: Fault): boolean =>
    inherited.some((other) => sameFault(fault, other)) &&
    fieldToward(fieldsOf(sheet), fault.path).path.length < fault.path.length;
  return faults.filter(
    (fault) =>
      atHighest.some((other) => sameFault(fault, other)) &&
      !followsFromDamage(sheet, fault) &&
      !isInherited(fault) &&
      !(merged.traitsHidden && fault.code === 'unknown-trait') &&
      !(sheet.damage?.partial && fault.code === 'missing-field'),
  );
}

function rollFindings(sheet: Sheet, rules: Ruleset, draft: Character, open: boolean): Finding[] {
  if (sheet.rolls.length === 0) return [];
  const refusalFor = rollChecker(rules, draft, open);
  return sheet.rolls.flatMap(({ path, text }) => {
    const refusal = refusalFor(text);
    return refusal ? [expressionFinding(sheet.file.text, fieldToward(fieldsOf(sheet), path), refusal)] : [];
  });
}

export function checkCharacter(sheet: Sheet, system: string, context: CheckContext): PartialResult {
  const rules = context.rules(system);
  const { base, fault } = lineage(sheet, system, context);
  const inherited = base?.system === system ? context.result(base) : undefined;
  const orphan = 'extends' in sheet.data && !inherited?.merged;
  const merged = merge(sheet, rules, inherited?.merged);
  const values: CommonCharacterSheet = asSheet(merged.lowest);

  const armor = values.armor === undefined ? undefined : lookUp('armor', system, values.armor, context);
  const techniques = (values.techniques ?? []).map((name) => lookUp('technique', system, name, context));
  const draft: Character = {
    sheet: values,
    ...(armor?.system === system && !armor.damage && { armor: asSheet(armor.data) }),
    techniques: [...new Set(techniques)].flatMap((technique) =>
      technique?.system === system && !technique.damage ? [asSheet(technique.data)] : [],
    ),
    file: relativeTo(context.root, sheet.file.path),
  };
  const needs = [base, armor, ...techniques].filter((needed) => needed !== undefined);
  if (orphan)
    return {
      findings: [...(fault ? [fault] : []), ...rollFindings(sheet, rules, draft, true)],
      needs,
      incomplete: true,
      draft,
    };

  // Only a map that the base lacks can still be short of a required key.
  const gaps = inherited
    ? schemaFaults(schemaId('character', system), schemaFor('character', system), merged.lowest).filter(
        ({ missing }) => missing,
      )
    : [];
  if (gaps.length > 0)
    return {
      findings: gaps.map(({ path }) => missingField(sheet.file.text, fieldsOf(sheet), path)),
      needs,
      incomplete: true,
      draft,
    };

  const all = ownFaults(sheet, rules, draft, merged, inherited?.draft);
  // A house rule that was dropped may have given the field.
  const faults = context.lacksHouseRules(system) ? all.filter(({ code }) => code !== 'missing-field') : all;
  const findings = [
    ...faults.flatMap((found) => faultFindings(sheet, found)),
    ...twinTraits(sheet, rules, values),
    ...traitTypos(sheet, rules, draft),
    ...rollFindings(sheet, rules, draft, merged.traitsHidden),
  ];
  const unresolved = (values.armor !== undefined && !armor) || techniques.includes(undefined);
  return {
    findings,
    needs,
    merged,
    draft,
    incomplete: unresolved || all.some(({ code }) => code === 'missing-field' || code === 'formula-fails'),
  };
}
