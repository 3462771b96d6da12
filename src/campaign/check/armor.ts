import { Expansion } from '../conditions';
import type { Sheet } from '../sheet';
import { asSheet } from './character';
import { techniquesNamed } from './gear';
import type { CheckContext, PartialResult } from './result';

export function checkArmor(sheet: Sheet, system: string, context: CheckContext): PartialResult {
  const expansion = new Expansion(context.conditions);
  const armor = expansion.armor(asSheet(sheet.data));
  const { names, sheets, unresolved } = techniquesNamed(armor.techniques, system, context);
  const expanded = { ...armor, ...(armor.techniques && { techniques: names }) };
  return { findings: [], needs: sheets, expanded, incomplete: unresolved || expansion.isIncomplete };
}
