import { firstFew } from '../../engine/first-few';
import type { Character, CommonCharacterSheet, NamedSheet } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import { bearerFaults } from '../../engine/sheet/bearer-faults';
import { inspectCharacter, type Fault } from '../../engine/sheet/inspect';
import { entryKey } from '../../engine/sheet/known-traits';
import { sharedKeyFaults } from '../../engine/sheet/shared-faults';
import { Expansion } from '../conditions';
import { fieldToward } from '../fields';
import { expressionFinding } from '../expression-finding';
import { asWarning, type Finding } from '../findings';
import { relativeTo } from '../paths';
import { duplicateKey } from '../read/normalize';
import { valueAt, type Data } from '../read/stand-ins';
import { missingField, schemaFaults } from '../read/validate';
import { childSchema, holdsTraits, schemaFor } from '../schema';
import { fieldsOf, type Sheet } from '../sheet';
import { effectNameFindings } from './effect-names';
import { rollChecker } from './expressions';
import { faultFindings, followsFromDamage, sameFault } from './faults';
import { equipped } from './gear';
import { inherit, lineage } from './inherit';
import { anyonesNames, ownNames } from './known-names';
import { nearTraitFindings } from './near-traits';
import type { CheckContext, Merged, PartialResult } from './result';
import { usageFindings } from './usages';

/** For data that has passed its schema, or was repaired until it would. */
export function asSheet(data: Data): NamedSheet {
  return data as Data & NamedSheet;
}

function merge(sheet: Sheet, rules: Ruleset, base: Merged | undefined): Merged {
  const { data, damage } = sheet;
  const schema = schemaFor('character', rules.system);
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
  const taken = new Map(Object.keys(attributes).map((name) => [entryKey(rules.system, name), name]));
  return Object.keys(skills).flatMap((name) => {
    const earlier = taken.get(entryKey(rules.system, name));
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
  hasSoundGear: boolean,
): Fault[] {
  const inspect = (character: Character): Fault[] => [
    ...inspectCharacter(rules, character),
    ...sharedKeyFaults(rules, character),
    ...(hasSoundGear ? bearerFaults(rules, character) : []),
  ];
  const faults = inspect(draft);
  if (faults.length === 0) return faults;
  const atHighest = merged.highest === merged.lowest ? faults : inspect({ ...draft, sheet: asSheet(merged.highest) });
  const inherited = base ? inspect(base) : [];
  const isInherited = (fault: Fault): boolean =>
    inherited.some((other) => sameFault(fault, other)) &&
    fieldToward(fieldsOf(sheet), fault.path).path.length < fault.path.length;
  const isFromCondition = ({ path }: Fault): boolean =>
    path[0] === 'modifiers' && valueAt(merged.lowest, path) === undefined;
  return faults.filter(
    (fault) =>
      atHighest.some((other) => sameFault(fault, other)) &&
      !followsFromDamage(sheet, fault) &&
      !isInherited(fault) &&
      !isFromCondition(fault) &&
      !(merged.traitsHidden && fault.code === 'unknown-trait') &&
      !(sheet.damage?.partial && fault.code === 'missing-field'),
  );
}

function rollFindings(sheet: Sheet, rules: Ruleset, draft: Character, open: boolean): Finding[] {
  if (sheet.rolls.length === 0) return [];
  const refusalFor = rollChecker(rules, draft, open);
  return firstFew(sheet.rolls, ({ path, text }) => {
    const refusal = refusalFor(text);
    return refusal ? [expressionFinding(sheet.file.text, fieldToward(fieldsOf(sheet), path), refusal)] : [];
  });
}

/** With `open`, any word passes for one of the character's traits or counters. */
function wordFindings(sheet: Sheet, rules: Ruleset, draft: Character, open: boolean, context: CheckContext): Finding[] {
  const [own, anyones] = [ownNames(rules, draft), anyonesNames(rules, context)];
  const hidden = open || followsFromDamage(sheet, { path: ['counters'] });
  return firstFew(sheet.usages, (usage) => {
    const { role, path } = usage;
    // The engine checks a weapon's skill and a modifier's `to`.
    if (role === 'skill' || (role === 'scope' && path[0] === 'modifiers') || followsFromDamage(sheet, usage)) return [];
    // A fight leaves conditions on a sheet, and must not break it by that.
    if (path[0] === 'conditions') return usageFindings(sheet, rules, usage, anyones).map(asWarning);
    const found = usageFindings(sheet, rules, usage, path.includes('effect') ? anyones : own);
    return hidden ? found.filter(({ code }) => code !== 'unknown-trait' && code !== 'unknown-gauge') : found;
  });
}

export function checkCharacter(sheet: Sheet, system: string, context: CheckContext): PartialResult {
  const { base, fault } = lineage(sheet, system, context);
  const inherited = base?.system === system ? context.result(base) : undefined;
  const merged = merge(sheet, context.rules(system), inherited?.merged);
  const result = checkMerged(sheet, system, context, merged, inherited);
  return {
    ...result,
    findings: [...(fault ? [fault] : []), ...result.findings],
    needs: [...(base ? [base] : []), ...(result.needs ?? [])],
  };
}

/** Checks the values that `sheet` writes, once they are `merged` with those of the character that it stands on. */
export function checkMerged(
  sheet: Sheet,
  system: string,
  context: CheckContext,
  merged: Merged,
  inherited: PartialResult | undefined,
): PartialResult {
  const rules = context.rules(system);
  const orphan = 'extends' in sheet.data && !inherited?.merged;
  const expansion = new Expansion(context.conditions);
  const gear = equipped(expansion.character(asSheet(merged.lowest)), system, context);
  const draft: Character = { ...gear.character, file: relativeTo(context.root, sheet.file.path) };
  const { needs } = gear;
  if (orphan)
    return {
      findings: rollFindings(sheet, rules, draft, true),
      needs,
      incomplete: true,
      draft,
    };

  // Only a map that the base lacks can still be short of a required key.
  const gaps = inherited
    ? schemaFaults(schemaFor('character', rules.system), merged.lowest).faults.filter(({ missing }) => missing)
    : [];
  if (gaps.length > 0)
    return {
      findings: firstFew(gaps, ({ path }) => [missingField(sheet.file.text, fieldsOf(sheet), path)]),
      needs,
      incomplete: true,
      draft,
    };

  const hasSoundGear = gear.needs.every((needed) => context.result(needed).problems.length === 0);
  const all = ownFaults(sheet, rules, draft, merged, inherited?.draft, hasSoundGear);
  // A house rule that was dropped may have given the field.
  const faults = context.lacksHouseRules(system) ? all.filter(({ code }) => code !== 'missing-field') : all;
  const findings = [
    ...faults.flatMap((found) => faultFindings(sheet, found)),
    ...twinTraits(sheet, rules, draft.sheet),
    ...nearTraitFindings(sheet, rules, draft),
    ...rollFindings(sheet, rules, draft, merged.traitsHidden),
    ...wordFindings(sheet, rules, draft, merged.traitsHidden, context),
    ...effectNameFindings(sheet, rules, context.conditions),
  ];
  const unresolved = gear.unresolved || expansion.isIncomplete;
  return {
    findings,
    needs,
    merged,
    draft,
    incomplete:
      unresolved || all.some(({ code, mild }) => !mild && (code === 'missing-field' || code === 'formula-fails')),
  };
}
