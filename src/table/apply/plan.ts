import type { Campaign } from '../../campaign/campaign';
import { setValues } from '../../campaign/edit';
import type { TextEdit } from '../../campaign/ranges';
import type { Sheet } from '../../campaign/sheet';
import type { SourceFile } from '../../campaign/source-file';
import { Refusal } from '../../engine/refusal';
import { characterState } from '../../engine/sheet/meters';
import type { CharacterState } from '../../engine/sheet/state';
import { t } from '../../text/translate';
import { conditionWrites, type ConditionChanges } from './conditions';
import { gaugeWrites, type GaugeWish } from './gauges';
import type { Write } from './write';

/** What should become of one sheet. Its functions get the sheet as it is now. */
export interface Wish {
  readonly name: string;
  readonly sheet: Sheet | undefined;
  readonly gauges: GaugeWish;
  readonly conditions?: (now: CharacterState) => ConditionChanges;
  /** Why the user may not want it. */
  readonly doubt?: string;
}

export interface SheetChange {
  readonly name: string;
  readonly sheet: Sheet;
  readonly writes: readonly Write[];
  readonly doubt?: string;
}

export interface Omission {
  readonly name: string;
  readonly reason: string;
}

/** What would be written, and what cannot be. */
export interface Plan {
  readonly changes: readonly SheetChange[];
  readonly omissions: readonly Omission[];
}

/** The edits of each file. Throws a `Refusal` when one would reach another sheet through an anchor. */
export function editsOf(changes: readonly Pick<SheetChange, 'sheet' | 'writes'>[]): Map<SourceFile, TextEdit[]> {
  const edits = new Map<SourceFile, TextEdit[]>();
  for (const file of new Set(changes.map(({ sheet }) => sheet.file))) {
    const values = changes
      .filter(({ sheet }) => sheet.file === file)
      .flatMap(({ sheet, writes }) => writes.flatMap((write) => write.values.map((value) => ({ sheet, ...value }))));
    edits.set(file, setValues(file, values));
  }
  return edits;
}

function obstacleTo(sheet: Sheet, write: Write): string | undefined {
  if (write.obstacle !== undefined) return write.obstacle;
  try {
    editsOf([{ sheet, writes: [write] }]);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** A value that cannot be written does not hold back the others. */
export function planOf(campaign: Campaign, wishes: readonly Wish[], known: readonly Omission[] = []): Plan {
  const changes: SheetChange[] = [];
  const omissions = [...known];
  for (const { name, sheet, gauges, conditions, doubt } of wishes) {
    const character = sheet && campaign.character(sheet);
    if (!character) {
      omissions.push({ name, reason: t('The sheet of {name} is missing or has errors.', { name }) });
      continue;
    }
    const now = characterState(campaign.rules(character.sheet.system), character);
    const wanted = [
      ...gaugeWrites(campaign, sheet, now, gauges),
      ...(conditions ? conditionWrites(now, conditions(now)) : []),
    ];
    const writes = wanted.filter((write) => {
      const obstacle = obstacleTo(sheet, write);
      if (obstacle !== undefined) omissions.push({ name, reason: `${write.summary}. ${obstacle}` });
      return obstacle === undefined;
    });
    if (writes.length > 0) changes.push({ name, sheet, writes, doubt });
  }
  return { changes, omissions };
}
