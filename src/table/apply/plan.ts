import type { Campaign } from '../../campaign/campaign';
import { setValues } from '../../campaign/edit';
import type { TextEdit } from '../../campaign/ranges';
import type { Sheet } from '../../campaign/sheet';
import type { SourceFile } from '../../campaign/source-file';
import type { Character } from '../../engine/game';
import { Refusal } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { characterState, currentMeters } from '../../engine/sheet/meters';
import type { CharacterState, GaugeSpec } from '../../engine/sheet/state';
import { t } from '../../text/translate';
import { gameProblem } from '../view/lookup';
import { conditionWrites, type ConditionChanges } from './conditions';
import { gaugeWrites } from './gauges';
import type { GaugeMove, Write } from './write';

/** What should become of one sheet. Its functions get the sheet as it is now. */
export interface Wish {
  readonly name: string;
  readonly sheet: Sheet | undefined;
  /** The value that a gauge should have, or `undefined` to leave it. */
  readonly gauges: (spec: GaugeSpec, now: CharacterState) => number | undefined;
  readonly conditions?: (now: CharacterState) => ConditionChanges;
  /** Why the user may not want it. */
  readonly doubt?: string;
  /** Why the user may not want this one gauge moved. */
  readonly doubtOn?: (spec: GaugeSpec, now: CharacterState, rules: Ruleset) => string | undefined;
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

export function obstacleTo(sheet: Sheet, write: Write): string | undefined {
  if (write.obstacle !== undefined) return write.obstacle;
  try {
    editsOf([{ sheet, writes: [write] }]);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

function writesOf(campaign: Campaign, sheet: Sheet, character: Character, wish: Wish): Write[] {
  const rules = campaign.rules(character.sheet.system);
  const now = characterState(rules, character);
  const conditions = wish.conditions?.(now) ?? { ended: [], added: [] };
  // A maximum may follow a trait that a condition changes, so gauges are bounded as the sheet will then be.
  const effects = [...now.effects.filter((effect) => !conditions.ended.includes(effect)), ...conditions.added];
  const moves = currentMeters(rules, { ...now, effects }).flatMap((spec): GaugeMove | [] => {
    // An item's maximum is only the count that the sheet had.
    const to = Math.max(
      0,
      Math.min(spec.kind === 'item' ? Infinity : spec.max, wish.gauges(spec, now) ?? spec.initial),
    );
    return to === spec.initial ? [] : { spec, to };
  });
  return [
    ...gaugeWrites(campaign, sheet, moves, (spec) => wish.doubtOn?.(spec, now, rules)),
    ...conditionWrites(campaign, sheet, now, conditions),
  ];
}

/** A broken game file takes the blame for all its sheets. */
function unplayable(campaign: Campaign, { name, sheet }: Wish): Omission {
  const problem = sheet && gameProblem(campaign, sheet.system ?? campaign.brokenGameOf(sheet));
  return problem
    ? { name: problem.fileName, reason: t('Mend line {line} first: {message}', { ...problem }) }
    : { name, reason: t('The sheet of {name} is missing or has errors.', { name }) };
}

/** A value that cannot be written does not hold back the others. */
export function planOf(campaign: Campaign, wishes: readonly Wish[], known: readonly Omission[] = []): Plan {
  const changes: SheetChange[] = [];
  const omissions = [...known];
  for (const wish of wishes) {
    const { name, sheet, doubt } = wish;
    const character = sheet && campaign.character(sheet);
    if (!character) {
      const omission = unplayable(campaign, wish);
      if (!omissions.some(({ name, reason }) => name === omission.name && reason === omission.reason))
        omissions.push(omission);
      continue;
    }
    const writes = writesOf(campaign, sheet, character, wish).filter((write) => {
      const obstacle = obstacleTo(sheet, write);
      if (obstacle !== undefined) omissions.push({ name, reason: `${write.summary}. ${obstacle}` });
      return obstacle === undefined;
    });
    const sure = writes.filter((write) => write.doubt === undefined);
    if (sure.length > 0) changes.push({ name, sheet, writes: sure, doubt });
    for (const write of writes)
      if (!sure.includes(write)) changes.push({ name, sheet, writes: [write], doubt: write.doubt });
  }
  return { changes, omissions };
}
