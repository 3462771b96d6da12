import { unknownWord } from '../../engine/formula/tokens';
import type { Refusal } from '../../engine/refusal';
import { purposeNamed, PURPOSES } from '../../engine/sheet/plan';
import { gameVocabulary, traitKey } from '../../engine/sheet/known-traits';
import { fieldToward } from '../fields';
import { expressionFinding } from '../expression-finding';
import { type Finding } from '../findings';
import { fieldsOf, type Sheet } from '../sheet';
import { asSheet } from './character';
import { refusalOf, strangeWords } from './expressions';
import { faultFindings, followsFromDamage, sameFault } from './faults';
import type { PartialResult, CheckContext } from './result';

/** An effect on a trait that nobody has would never change a roll. */
function scopeFindings(sheet: Sheet, system: string, context: CheckContext): Finding[] {
  const game = context.rules(system).system;
  return sheet.scopes.flatMap(({ path, text }) => {
    if (purposeNamed(text) || gameVocabulary(game).find(text)) return [];
    const traits = context.traits(system);
    if (traits.has(traitKey(game, text))) return [];
    const known = [...PURPOSES, ...gameVocabulary(game).entries.map(({ name }) => name), ...traits.values()];
    return [expressionFinding(sheet.file.text, fieldToward(fieldsOf(sheet), path), unknownWord(text, 0, known))];
  });
}

export function checkTechnique(sheet: Sheet, system: string, context: CheckContext): PartialResult {
  const rules = context.rules(system);
  let incomplete = false;
  const rollFindings = sheet.rolls.flatMap(({ path, text }) => {
    const refusal = refusalOf(() => rules.parse(text));
    incomplete ||= refusal !== undefined;
    const refusals: Refusal[] = refusal ? [refusal] : strangeWords(rules.parse(text), system, context);
    return refusals.map((refused) => expressionFinding(sheet.file.text, fieldToward(fieldsOf(sheet), path), refused));
  });
  const [faults = [], atHighest = faults] = [sheet.data, ...(sheet.damage ? [sheet.damage.highest] : [])].map(
    (data) => rules.system.inspectTechnique?.(rules, asSheet(data)) ?? [],
  );
  const own = faults.filter(
    (fault) => atHighest.some((other) => sameFault(fault, other)) && !followsFromDamage(sheet, fault),
  );
  const faulty = own.flatMap((fault) => faultFindings(sheet, fault));
  return { findings: [...rollFindings, ...scopeFindings(sheet, system, context), ...faulty], incomplete };
}
