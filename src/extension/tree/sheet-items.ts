import * as vscode from 'vscode';
import type { Campaign } from '../../campaign/campaign';
import { isSheetKind, type SheetKind } from '../../campaign/file-kind';
import type { Library } from '../../campaign/library';
import { baseName, relativeTo } from '../../campaign/paths';
import type { Sheet } from '../../campaign/sheet';
import type { SourceFile } from '../../campaign/source-file';
import { language, translate, t, msg, type Message } from '../../text/translate';
import { uriOf } from '../campaigns/paths';
import { BROKEN, group, type TreeLine } from './item';

const GROUPS: readonly { kind: SheetKind; title: Message; icon: string }[] = [
  { kind: 'encounter', title: msg('Encounters'), icon: 'flame' },
  { kind: 'character', title: msg('Characters'), icon: 'person' },
  { kind: 'armor', title: msg('Armors'), icon: 'shield' },
  { kind: 'technique', title: msg('Techniques'), icon: 'zap' },
];

function opening(file: SourceFile, offset: number, index = 0): vscode.Command {
  const { line, column } = file.positionAt(offset);
  const selection = new vscode.Range(line - 1, column - 1, line - 1, column - 1);
  const uri = uriOf(file.path);
  if (isSheetKind(file.kind))
    return { command: 'paravent.openSheet', title: t('Open'), arguments: [uri, selection, index] };
  return { command: 'vscode.open', title: t('Open'), arguments: [uri, { selection }] };
}

function sheetItem(campaign: Campaign, sheet: Sheet, icon: string, showGame: boolean): TreeLine {
  const { file, name } = sheet;
  const [problem] = campaign.problems(sheet);
  const game = showGame ? campaign.games.withId(sheet.system)?.title : undefined;
  const elsewhere = problem?.file.game ? t('its game file has errors') : t('needs a sheet that has errors');
  const cause = problem?.file === file ? t('has errors') : elsewhere;
  return {
    id: `${file.path}#${sheet.index}`,
    label: name ?? baseName(file.path),
    description: problem ? cause : game && translate(game),
    tooltip: problem
      ? `${baseName(problem.file.path)}: ${problem.finding.message}`
      : relativeTo(campaign.root, file.path),
    iconPath: problem ? BROKEN : new vscode.ThemeIcon(icon),
    contextValue: sheet.kind,
    command: opening(file, (problem?.file === file ? problem.finding.range : sheet.nameRange).start, sheet.index),
    uri: uriOf(file.path),
    name,
  };
}

/** A file that is too damaged to give a sheet must not vanish from the list. */
function unreadableItem(file: SourceFile): TreeLine {
  const [finding] = file.findings;
  return {
    id: file.path,
    label: baseName(file.path),
    description: t('has errors'),
    tooltip: finding?.message,
    iconPath: BROKEN,
    command: opening(file, finding?.range.start ?? 0),
  };
}

/** A group for each kind of sheet that the campaign has, in the order of their names. */
export function sheetGroups(library: Library, campaign: Campaign): TreeLine[] {
  const unreadable = library
    .files()
    .filter(({ sheets, path }) => sheets.length === 0 && library.campaignOf(path) === campaign);
  const showGame = new Set(campaign.sheets().flatMap(({ system }) => system ?? [])).size > 1;
  const order = new Intl.Collator(language(), { numeric: true });
  return GROUPS.flatMap(({ kind, title, icon }) => {
    const members = [...campaign.sheets(kind), ...unreadable.filter((file) => file.kind === kind)];
    return group(`${campaign.root} ${kind}`, translate(title), members, (all) =>
      all
        .map((member) => ('file' in member ? sheetItem(campaign, member, icon, showGame) : unreadableItem(member)))
        .sort((one, other) => order.compare(one.label, other.label)),
    );
  });
}

/** The settings, or a game file. */
export function rulesItem(library: Library, file: SourceFile): TreeLine {
  const broken = library.findings(file.path).some(({ severity }) => severity === 'error');
  return {
    id: file.path,
    label: file.game ? translate(file.game.system?.title ?? file.game.id) : t('House rules'),
    description: broken ? t('has errors') : baseName(file.path),
    iconPath: broken ? BROKEN : new vscode.ThemeIcon('law'),
    command: opening(file, 0),
  };
}
