import { firstFew } from '../../engine/first-few';
import type { Fault } from '../../engine/sheet/inspect';
import { armorFaults } from '../../engine/sheet/shared-faults';
import { Expansion } from '../conditions';
import type { Sheet } from '../sheet';
import { asSheet } from './character';
import { effectNameFindings } from './effect-names';
import { faultFindings, followsFromDamage } from './faults';
import { techniquesNamed } from './gear';
import { anyonesNames } from './known-names';
import type { CheckContext, PartialResult } from './result';
import { usageFindings } from './usages';

export function checkArmor(sheet: Sheet, system: string, context: CheckContext): PartialResult {
  const expansion = new Expansion(context.conditions);
  const armor = expansion.armor(asSheet(sheet.data));
  const { names, sheets, unresolved } = techniquesNamed(armor.techniques, system, context);
  const expanded = { ...armor, ...(armor.techniques && { techniques: names }) };
  const rules = context.rules(system);
  const known = anyonesNames(rules, context);
  const isSound = (place: Pick<Fault, 'path'>): boolean => !followsFromDamage(sheet, place);
  const findings = [
    ...armorFaults(rules, armor)
      .filter(isSound)
      .flatMap((fault) => faultFindings(sheet, fault)),
    ...firstFew(sheet.usages.filter(isSound), (usage) => usageFindings(sheet, rules, usage, known)),
    ...effectNameFindings(sheet, rules, context.conditions),
  ];
  return { findings, needs: sheets, expanded, incomplete: unresolved || expansion.isIncomplete };
}
