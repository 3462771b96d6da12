import type { Library } from '../../campaign/library';
import { baseName } from '../../campaign/paths';
import type { Sheet } from '../../campaign/sheet';
import type { SourceFile } from '../../campaign/source-file';
import { Refusal } from '../../engine/refusal';
import { characterState } from '../../engine/sheet/meters';
import { TIME_UNITS, type Task } from '../../engine/tasks';
import { sameName } from '../../text/names';
import { translate } from '../../text/translate';
import type { KeptTask } from '../rolls/kept-task';
import type { SaveState } from '../saving/files';
import { upkeepView, type UpkeepView } from '../upkeep/view';
import {
  keyOf,
  nameOf,
  placeOf,
  playable,
  problemOf,
  problemsOf,
  type FileLine,
  type PlayableCharacter,
  type ProblemView,
} from './lookup';
import { drawSheet, type DrawnSheet } from './sheet';
import { taskView, type TaskView } from './task';

export interface TasksView {
  readonly save: SaveState;
  readonly maxBoxes: number;
  readonly units: readonly { readonly value: Task['unit']; readonly label: string }[];
  readonly list: readonly (TaskView & { readonly id: string; readonly difficulty: number })[];
}

export interface SheetView extends FileLine {
  /** Names the sheet in requests. It lasts through a change of name. */
  readonly key: string;
  readonly name: string;
  readonly kind: SourceFile['kind'];
  readonly campaign: string;
  /** Its file is not open: it was found by a search. */
  readonly closed?: true;
  /** Why it cannot be drawn. Empty for a sound sheet. */
  readonly problems: readonly ProblemView[];
  readonly drawn?: DrawnSheet;
  readonly upkeep?: UpkeepView;
  /** On a player's page: a fight holds its gauges and items, so they are only shown. */
  readonly isHeld?: boolean;
  /** Present in a game that has long tasks. */
  readonly tasks?: TasksView;
}

interface SavedTasks {
  readonly list: readonly KeptTask[];
  readonly save: SaveState;
}

export type TasksOf = (root: string) => SavedTasks;

function tasksView({ campaign, rules, character }: PlayableCharacter, tasksOf: TasksOf): TasksView | undefined {
  if (!rules.system.tasks) return undefined;
  const { list, save } = tasksOf(campaign.root);
  const own = list.filter((task) => sameName(task.character, character.sheet.name));
  return {
    save,
    maxBoxes: rules.system.tasks.maxBoxes,
    units: Object.entries(TIME_UNITS).map(([value, label]) => ({
      value: value as Task['unit'],
      label: translate(label),
    })),
    list: own.map((task) => ({ ...taskView(task, true), id: task.id, difficulty: task.difficulty })),
  };
}

function sheetView(library: Library, sheet: Sheet, tasksOf: TasksOf): SheetView {
  const { file, range } = sheet;
  const view = {
    ...placeOf(sheet),
    key: keyOf(sheet),
    name: nameOf(sheet),
    kind: sheet.kind,
    campaign: library.campaignOf(file.path)?.root ?? '',
    problems: problemsOf(library, sheet),
  };
  if (view.problems.length > 0 || sheet.kind !== 'character') return view;
  try {
    const found = playable(library, sheet);
    const { rules } = found;
    const state = characterState(rules, found.character);
    return {
      ...view,
      drawn: drawSheet(rules, state, found.campaign),
      upkeep: upkeepView(rules, state),
      tasks: tasksView(found, tasksOf),
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...view, problems: [problemOf(file, { message: error.message, range })] };
  }
}

/** A file too broken to hold a sheet. */
function fileView(library: Library, file: SourceFile): SheetView {
  const { path } = file;
  const problems = library.findings(path).map((finding) => problemOf(file, finding));
  return {
    key: keyOf({ file, index: 0 }),
    name: baseName(path),
    kind: file.kind,
    campaign: library.campaignOf(path)?.root ?? '',
    file: path,
    line: 1,
    problems,
  };
}

const SHEET_KINDS: readonly SourceFile['kind'][] = ['character', 'armor', 'technique', 'encounter'];

/** Every sheet of a file. */
export function sheetsOfFile(library: Library, file: SourceFile, tasksOf: TasksOf): SheetView[] {
  if (file.sheets.length === 0) return [fileView(library, file)];
  return file.sheets.map((sheet) => sheetView(library, sheet, tasksOf));
}

/** The characters in the open files and any other open sheet that is broken, then the sheets that were `searched`. */
export function sheetsView(
  library: Library,
  open: readonly SourceFile[],
  tasksOf: TasksOf,
  searched: readonly Sheet[] = [],
): SheetView[] {
  const shown = open
    .filter(({ kind }) => SHEET_KINDS.includes(kind))
    .flatMap((file) => sheetsOfFile(library, file, tasksOf))
    .filter(({ drawn, problems }) => drawn !== undefined || problems.length > 0);
  const closed = searched.filter(({ file }) => !open.includes(file));
  return [...shown, ...closed.map((sheet) => ({ ...sheetView(library, sheet, tasksOf), closed: true as const }))];
}
