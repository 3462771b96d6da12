import type { Campaign } from '../campaign/campaign';
import { childOf, fieldToward, type WrittenValue } from '../campaign/fields';
import { fieldsOf, type Sheet } from '../campaign/sheet';
import { unlessRefused } from '../engine/refusal';
import { characterState } from '../engine/sheet/meters';
import type { Derived } from '../engine/system';
import { t } from '../text/translate';
import { describeDerived, derivedValue } from './describe';
import { playable, type CampaignFile } from './campaign-file';
import { hasSoundValues } from './trust';

export interface Hint {
  readonly offset: number;
  readonly label: string;
  /** Markdown. */
  readonly tooltip: string;
}

export interface Beside {
  readonly field: WrittenValue;
  readonly derived: Derived;
  readonly explanation: string;
}

/** Each derived value with the field that it is shown beside. One that has no such field goes beside the name. */
export function derivedBeside(campaign: Campaign, sheet: Sheet): Beside[] {
  const found = playable(campaign, sheet);
  if (!found || !hasSoundValues(campaign, sheet)) return [];
  const { rules, character } = found;
  const root = fieldsOf(sheet);
  const values = unlessRefused(() => rules.system.derive(rules, characterState(rules, character))) ?? [];
  return values.flatMap((derived) => {
    const written = fieldToward(root, derived.beside ?? ['name']);
    // An inherited value is shown beside `extends`.
    const field = written === root ? (childOf(root, 'extends') ?? childOf(root, 'name')) : written;
    return field ? { field, derived, explanation: describeDerived(rules, derived) } : [];
  });
}

/** After the value, or after the key's colon when the value runs over several lines. */
function offsetBeside(text: string, { key, range }: WrittenValue): number {
  return key && /[\r\n]/.test(text.slice(key.end, range.end)) ? text.indexOf(':', key.end) + 1 : range.end;
}

export function hints({ campaign, file }: CampaignFile): Hint[] {
  return file.sheets.flatMap((sheet) =>
    derivedBeside(campaign, sheet)
      .filter(({ field, derived }) => derived.beside && field.range.start >= sheet.range.start)
      .map(({ field, derived, explanation }) => ({
        offset: offsetBeside(file.text, field),
        label: t('{label}: {value}', { label: derived.label, value: derivedValue(derived) }),
        tooltip: explanation,
      })),
  );
}
