import * as vscode from 'vscode';
import type { Sheet } from '../../campaign/sheet';
import { isFightFile } from '../../table/saving/fight-file';
import { askCampaign, askEncounter, askSavedFight } from '../../table/session/questions';
import type { LensRoll } from '../../table/session/quick-rolls';
import type { Session } from '../../table/session/session';
import { applyToSheets, fullRest } from '../../table/session/sheet-writer';
import type { Tab } from '../../table/protocol/updates';
import { keyOf } from '../../table/view/lookup';
import type { Campaigns } from '../campaigns/campaigns';
import { pathOf } from '../campaigns/paths';
import { focusedFile, frontFile } from '../tabs';
import { showingRefusal } from './prompts';

/** The file that a lens, a menu, a link or the campaign tree passes to a command, and the sheet's name in it. */
interface Pointer {
  readonly uri?: vscode.Uri;
  readonly name?: string;
}

function pointerOf(given: unknown, name: unknown): Pointer {
  if (typeof given === 'string') return pointerOf(vscode.Uri.parse(given), name);
  if (given instanceof vscode.Uri) return { uri: given, name: typeof name === 'string' ? name : undefined };
  const item = { ...(given as Record<string, unknown> | undefined) };
  return item.uri === undefined ? {} : pointerOf(item.uri, item.name ?? name);
}

export interface Panels {
  showTable(tab?: Tab, sheet?: string): void;
  maximizeTable(): Promise<void>;
  showPlayers(): void;
  /** The sheet under the cursor, or in the form. */
  frontSheet(): Sheet | undefined;
}

type Run = (at: Pointer, argument: unknown) => unknown;

function commandsOf(session: Session, campaigns: Campaigns, panels: Panels): Record<string, Run> {
  const { host, fights, exports, quickRolls } = session;
  const sheetsIn = (uri: vscode.Uri | undefined): readonly Sheet[] => (uri && campaigns.fileAt(uri)?.sheets) ?? [];
  const characterAtCursor = (): Sheet | undefined => {
    const sheet = panels.frontSheet();
    return sheet?.kind === 'character' ? sheet : undefined;
  };

  return {
    /** Opens on the tab that suits the file in the editor. A fight under way comes before any. */
    openTable() {
      const uri = focusedFile();
      const file = uri && campaigns.fileAt(uri);
      const sheet = file?.kind === 'character' ? keyOf({ file, index: panels.frontSheet()?.index ?? 0 }) : undefined;
      if (fights.current || file?.kind === 'encounter') panels.showTable('fight', sheet);
      else panels.showTable(sheet === undefined ? undefined : 'sheets', sheet);
    },
    maximizeTable: () => panels.maximizeTable(),
    openPlayersView: () => panels.showPlayers(),
    async startFight({ uri, name }) {
      const sheets = sheetsIn(uri ?? focusedFile());
      const isEncounter = uri !== undefined || sheets.some(({ kind }) => kind === 'encounter');
      if (!isEncounter) await session.startDuel();
      else if (!(await session.startEncounter(sheets, name))) return;
      panels.showTable('fight');
    },
    async openFight({ uri }) {
      const path = uri ? pathOf(uri) : await askSavedFight(host.prompts, fights);
      if (path === undefined) return;
      await fights.open(path);
      panels.showTable('fight');
    },
    async simulate({ uri, name }) {
      const encounter = await askEncounter(host, sheetsIn(uri ?? focusedFile()), name);
      if (!encounter) return;
      panels.showTable();
      await session.simulate(encounter);
    },
    undo: () => fights.onTable.undo(),
    redo: () => fights.onTable.redo(),
    roll: (_at, given) =>
      quickRolls.typed(session.campaign, characterAtCursor(), typeof given === 'string' ? given : undefined),
    rollFromSheet: ({ uri }, lens) => uri && quickRolls.fromLens(pathOf(uri), lens as LensRoll),
    applyToSheets: () => applyToSheets(session, fights.onTable),
    async fullRest() {
      const campaign = await askCampaign(host);
      if (campaign) await fullRest(session, campaign);
    },
    /** Exports what was clicked, else the file in the editor or the fight on the table. */
    async export({ uri: clicked, name }) {
      const uri = clicked ?? focusedFile();
      if (uri && isFightFile(uri.path)) return exports.fight(await fights.peek(pathOf(uri)));
      if (clicked) return exports.sheetAmong(sheetsIn(clicked).filter((sheet) => (name ?? sheet.name) === sheet.name));
      const character = characterAtCursor();
      if (fights.current && !(character && uri)) return exports.fight(fights.current);
      const sheets = character ? [character] : (await askCampaign(host))?.sheets('character');
      if (sheets) await exports.sheetAmong(sheets);
    },
  };
}

export function registerCommands(session: Session, campaigns: Campaigns, panels: Panels): vscode.Disposable[] {
  return Object.entries(commandsOf(session, campaigns, panels)).map(([command, run]) =>
    vscode.commands.registerCommand(`paravent.${command}`, (argument: unknown, name: unknown) =>
      showingRefusal(async () => {
        // The text given to “Paravent: Roll” is an expression, and not a file.
        const at = command === 'roll' ? {} : pointerOf(argument, name);
        const files = [at.uri, frontFile()].filter((uri) => uri !== undefined);
        await Promise.all([campaigns.including(...files), session.fights.restored]);
        await run(at, argument);
      }, session.host.prompts),
    ),
  );
}
