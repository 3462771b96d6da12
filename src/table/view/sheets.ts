import type { Library } from '../../campaign/library';
import type { Sheet } from '../../campaign/sheet';
import type { SourceFile } from '../../campaign/source-file';
import { Refusal } from '../../engine/refusal';
import { TIME_UNITS, type Task } from '../../engine/tasks';
import { sameName } from '../../text/names';
import { translate } from '../../text/translate';
import {
  fileNameOf,
  keyOf,
  nameOf,
  placeOf,
  problemOf,
  problemsOf,
  seated,
  type FileLine,
  type ProblemView,
  type Seated,
} from './lookup';
import { drawSheet, type DrawnSheet } from './sheet';
import { taskView, type TaskView } from './task';

export interface TasksView {
  readonly maxBoxes: number;
  readonly units: readonly { readonly value: Task['unit']; readonly label: string }[];
  readonly list: readonly (TaskView & { readonly id: string; readonly difficulty: number })[];
}

export interface SheetView extends FileLine {
  /** Names the sheet in requests. It lasts through a change of name. */
  readonly key: string;
  readonly name: string;
  readonly campaign: string;
  /** Why it cannot be drawn. Empty for a sound sheet. */
  readonly problems: readonly ProblemView[];
  readonly drawn?: DrawnSheet;
  /** Present in a game that has long tasks. */
  readonly tasks?: TasksView;
}

export type TasksOf = (root: string) => readonly (Task & { readonly id: string; readonly character: string })[];

function tasksView({ campaign, rules, state }: Seated, tasksOf: TasksOf): TasksView | undefined {
  if (!rules.system.tasks) return undefined;
  const own = tasksOf(campaign.root).filter(({ character }) => sameName(character, state.character.sheet.name));
  return {
    maxBoxes: rules.system.tasks.maxBoxes,
    units: Object.entries(TIME_UNITS).map(([value, label]) => ({
      value: value as Task['unit'],
      label: translate(label),
    })),
    list: own.map((task) => ({ ...taskView(task), id: task.id, difficulty: task.difficulty })),
  };
}

function sheetView(library: Library, sheet: Sheet, tasksOf: TasksOf): SheetView {
  const { file, range } = sheet;
  const view = {
    ...placeOf(sheet),
    key: keyOf(sheet),
    name: nameOf(sheet),
    campaign: library.campaignOf(file.path)?.root ?? '',
    problems: problemsOf(library, sheet),
  };
  if (view.problems.length > 0 || sheet.kind !== 'character') return view;
  try {
    const sitter = seated(library, sheet);
    return { ...view, drawn: drawSheet(sitter.rules, sitter.state), tasks: tasksView(sitter, tasksOf) };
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
    name: fileNameOf(file),
    campaign: library.campaignOf(path)?.root ?? '',
    file: path,
    line: 1,
    problems,
  };
}

const SHEET_KINDS: readonly SourceFile['kind'][] = ['character', 'armor', 'technique', 'encounter'];

/** The characters in the open files, and any other open sheet that is broken. */
export function sheetsView(library: Library, open: readonly SourceFile[], tasksOf: TasksOf): SheetView[] {
  return open
    .filter(({ kind }) => SHEET_KINDS.includes(kind))
    .flatMap((file) =>
      file.sheets.length > 0
        ? file.sheets.map((sheet) => sheetView(library, sheet, tasksOf))
        : [fileView(library, file)],
    )
    .filter(({ drawn, problems }) => drawn !== undefined || problems.length > 0);
}
