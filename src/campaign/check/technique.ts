import type { Refusal } from '../../engine/refusal';
import { fieldToward } from '../fields';
import { fieldsOf, type Sheet } from '../sheet';
import { asSheet } from './character';
import { expressionFinding, refusalOf, strangeWords } from './expressions';
import { faultFindings, followsFromDamage, sameFault } from './faults';
import type { Check, Surroundings } from './verdict';

export function checkTechnique(sheet: Sheet, system: string, around: Surroundings): Check {
  const rules = around.rules(system);
  let incomplete = false;
  const rollFindings = sheet.rolls.flatMap(({ path, text }) => {
    const refusal = refusalOf(() => rules.parse(text));
    incomplete ||= refusal !== undefined;
    const refusals: Refusal[] = refusal ? [refusal] : strangeWords(rules.parse(text), system, around);
    return refusals.map((refused) => expressionFinding(sheet.file.text, fieldToward(fieldsOf(sheet), path), refused));
  });
  const [faults = [], atHighest = faults] = [sheet.data, ...(sheet.damage ? [sheet.damage.highest] : [])].map(
    (data) => rules.system.inspectTechnique?.(rules, asSheet(data)) ?? [],
  );
  const own = faults.filter(
    (fault) => atHighest.some((other) => sameFault(fault, other)) && !followsFromDamage(sheet, fault),
  );
  return { findings: [...rollFindings, ...own.flatMap((fault) => faultFindings(sheet, fault))], incomplete };
}
