import { distance } from 'fastest-levenshtein';
import { conditionKind, PASSING_KEYS } from '../../engine/effects/effect';
import { firstFew } from '../../engine/first-few';
import type { Ruleset } from '../../engine/ruleset';
import { nearest, normalizeName } from '../../text/names';
import { withSuggestion } from '../../text/suggest';
import { t } from '../../text/translate';
import type { Conditions } from '../conditions';
import { fieldToward } from '../fields';
import { brief, changeTo, finding, type Finding } from '../findings';
import { replace } from '../ranges';
import { isData, valueAt } from '../read/stand-ins';
import type { Usage } from '../read/usages';
import { fieldsOf, type Document, type Sheet } from '../sheet';
import { yamlText } from '../yaml/quote';
import { followsFromDamage } from './faults';

/** A sheet, or a game file. */
type Naming = Document & Pick<Sheet, 'data' | 'usages' | 'damage'>;

/** A map that says what it does needs no condition behind its name. */
function hasWorkings({ data }: Naming, { path }: Usage): boolean {
  const effect = path.at(-1) === 'name' ? valueAt(data, path.slice(0, -1)) : undefined;
  const isTiming = (key: string): boolean => key !== 'held' && PASSING_KEYS.includes(key);
  return isData(effect) && Object.keys(effect).some((key) => key !== 'name' && key !== 'secret' && !isTiming(key));
}

function isSlip(typed: string, meant: string): boolean {
  return distance(normalizeName(typed), normalizeName(meant)) <= Math.ceil(typed.length / 4);
}

/** A name that is nearly a condition's, and a name alone that stands for nothing. */
export function effectNameFindings(sheet: Naming, { system }: Ruleset, conditions: Conditions): Finding[] {
  if (conditions.isPartial) return [];
  return firstFew(sheet.usages, (usage) => {
    const { role, path, text } = usage;
    if (role !== 'condition' || followsFromDamage(sheet, usage) || hasWorkings(sheet, usage)) return [];
    if (conditions.named(text) ?? (conditions.isFaulty(text) || conditionKind(system, text))) return [];
    // A map, or a name among a character's conditions, may be a mere reminder.
    const mayBeReminder = path.at(-1) === 'name' || path[0] === 'conditions';
    const ofGame = mayBeReminder ? [] : Object.values(system.conditions ?? {}).flat();
    const suggestion = nearest(text, [...conditions.list.map(({ name }) => name), ...ofGame]);
    if (mayBeReminder && (suggestion === undefined || !isSlip(text, suggestion))) return [];
    const message = withSuggestion(
      t('No condition is called “{name}”, so this does nothing.', { name: brief(text) }),
      suggestion && brief(suggestion),
      t('List it under “conditions” in paravent.yaml, or write “{form}” for a mere reminder.', {
        form: `{ name: ${brief(text)} }`,
      }),
    );
    const { range } = fieldToward(fieldsOf(sheet), path);
    const fix =
      suggestion === undefined ? undefined : changeTo(brief(suggestion), replace(range, yamlText(suggestion)));
    return [finding('unknown-condition', range, message, fix)];
  });
}
