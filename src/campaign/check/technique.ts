import { firstFew } from '../../engine/first-few';
import { Expansion } from '../conditions';
import { fieldToward } from '../fields';
import { expressionFinding } from '../expression-finding';
import { mended } from '../roll-fault';
import { fieldsOf, type Sheet } from '../sheet';
import { asSheet } from './character';
import { effectNameFindings } from './effect-names';
import { refusalOf, sharedRollFaults } from './expressions';
import { faultFindings, followsFromDamage, sameFault } from './faults';
import { anyonesNames } from './known-names';
import type { PartialResult, CheckContext } from './result';
import { usageFindings } from './usages';

export function checkTechnique(sheet: Sheet, system: string, context: CheckContext): PartialResult {
  const rules = context.rules(system);
  const expansion = new Expansion(context.conditions);
  const expanded = expansion.technique(asSheet(sheet.data));
  let incomplete = expansion.isIncomplete;
  const rollFindings = sheet.rolls.flatMap(({ path, text }) => {
    incomplete ||= refusalOf(() => rules.parse(text)) !== undefined;
    // The game may ask more of a technique's roll than that it parses.
    const gameFaults = (roll: string): number =>
      rules.system.inspectTechnique?.(rules, asSheet({ ...sheet.data, [String(path[0])]: roll })).length ?? 0;
    return sharedRollFaults(text, (roll) => rules.parse(roll), system, context).map((fault) => {
      const mends = fault.mends.filter((mend) => gameFaults(mended(text, mend)) <= gameFaults(text));
      return expressionFinding(sheet.file.text, fieldToward(fieldsOf(sheet), path), { ...fault, mends });
    });
  });
  const [faults = [], atHighest = faults] = [sheet.data, ...(sheet.damage ? [sheet.damage.highest] : [])].map(
    (data) => rules.system.inspectTechnique?.(rules, expansion.technique(asSheet(data))) ?? [],
  );
  const own = faults.filter(
    (fault) => atHighest.some((other) => sameFault(fault, other)) && !followsFromDamage(sheet, fault),
  );
  const faulty = own.flatMap((fault) => faultFindings(sheet, fault));
  const known = anyonesNames(rules, context);
  // Its skill is looked for on each character who knows it.
  const usages = sheet.usages.filter((usage) => usage.role !== 'skill' && !followsFromDamage(sheet, usage));
  const findings = [
    ...rollFindings,
    ...firstFew(usages, (usage) => usageFindings(sheet, rules, usage, known)),
    ...effectNameFindings(sheet, rules, context.conditions),
    ...faulty,
  ];
  return { findings, expanded, incomplete };
}
