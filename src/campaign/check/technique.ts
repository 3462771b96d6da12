import { unknownWord } from '../../engine/formula/tokens';
import { gameVocabulary, traitKey } from '../../engine/sheet/known-traits';
import { purposeNamed, PURPOSES } from '../../engine/sheet/purposes';
import { Expansion } from '../conditions';
import { fieldToward } from '../fields';
import { expressionFinding } from '../expression-finding';
import type { Finding } from '../findings';
import { faultOf, mended } from '../roll-fault';
import { fieldsOf, type Sheet } from '../sheet';
import { asSheet } from './character';
import { refusalOf, sharedRollFaults } from './expressions';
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
    const fault = faultOf(text, unknownWord(text, 0, known), () => undefined);
    return [expressionFinding(sheet.file.text, fieldToward(fieldsOf(sheet), path), fault)];
  });
}

export function checkTechnique(sheet: Sheet, system: string, context: CheckContext): PartialResult {
  const rules = context.rules(system);
  const expansion = new Expansion(context.conditions);
  const expanded = expansion.technique(asSheet(sheet.data));
  let incomplete = expansion.isIncomplete;
  const rollFindings = sheet.rolls.flatMap(({ path, text }) => {
    incomplete ||= refusalOf(() => rules.parse(text)) !== undefined;
    // The game may ask more of a technique's roll than that it parses.
    const gameFaults = (roll: string): number =>
      rules.system.inspectTechnique?.(rules, asSheet({ ...sheet.data, roll })).length ?? 0;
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
  return { findings: [...rollFindings, ...scopeFindings(sheet, system, context), ...faulty], expanded, incomplete };
}
