import * as vscode from 'vscode';
import type { Prompts } from '../../table/session/host';
import { Session } from '../../table/session/session';
import type { Workers } from '../../table/simulator/pool';
import { t } from '../../text/translate';
import type { Campaigns } from '../campaigns/campaigns';
import { registerForms } from '../form/register';
import { registerInviting } from '../invite/register';
import type { Serving } from '../invite/serving';
import { registerCommands, type Panels } from './commands';
import { editorHost } from './host';
import { Panel } from './panel';
import { editorPrompts } from './prompts';

/** Keystrokes within this many milliseconds are drawn together. */
const TYPING = 60;
/** The simulator's tab costs more to draw, so it waits until typing has paused for this long. */
const PAUSE = 300;

/** Passes on to the session what happens in the editor. */
function followEditor(session: Session, campaigns: Campaigns): { dispose(): unknown }[] {
  let typing: ReturnType<typeof setTimeout> | undefined;
  let pause: ReturnType<typeof setTimeout> | undefined;
  const lists = vscode.workspace.createFileSystemWatcher('**/{rolls,tasks}.jsonl');
  const reread = (): void => void session.rereadLists();
  return [
    campaigns.onDidChange(() => {
      typing ??= setTimeout(() => {
        typing = undefined;
        session.campaignsChanged().catch(console.error);
      }, TYPING);
      clearTimeout(pause);
      pause = setTimeout(() => session.redraw('simulation'), PAUSE);
    }),
    campaigns.onDidStep(({ step, change }) => void session.sheetEdits.follow(step, change).catch(console.error)),
    { dispose: () => [typing, pause].forEach(clearTimeout) },
    lists,
    ...[lists.onDidCreate, lists.onDidChange, lists.onDidDelete].map((listen) => listen(reread)),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('paravent.fights')) reread();
      if (event.affectsConfiguration('paravent')) session.settingsChanged();
    }),
    vscode.window.tabGroups.onDidChangeTabs(({ opened, closed }) => {
      if (opened.length + closed.length > 0) session.redraw('sheets', 'lobby');
    }),
    vscode.window.onDidChangeActiveTextEditor((editor) => editor && session.activeFileChanged()),
  ];
}

export function registerTable(
  context: vscode.ExtensionContext,
  campaigns: Campaigns,
  workers: Workers,
  serving?: Serving,
): Session {
  const prompts: Prompts = {
    ...editorPrompts,
    // The editor's notifications appear in the corner where the table has its commands.
    notify: (...message) => (table.isVisible ? session.notices.show(...message) : editorPrompts.notify(...message)),
  };
  const session: Session = new Session(editorHost(context, campaigns, workers, prompts, () => table.stepAside()));
  const table: Panel = new Panel(context.extensionUri, {
    viewType: 'paravent.table',
    title: t('Table'),
    audience: 'master',
    connect: (post) => session.connectMaster(post),
  });
  const players = new Panel(context.extensionUri, {
    viewType: 'paravent.players',
    title: t("Players' view"),
    audience: 'players',
    connect: (post) => session.connectPlayers(post),
  });
  const forms = registerForms(context, campaigns, session);
  const showTable: Panels['showTable'] = (tab, sheet) => {
    table.show();
    session.show(tab, sheet);
  };
  context.subscriptions.push(
    registerInviting(session, serving, () => showTable('players')),
    session,
    table,
    players,
    ...followEditor(session, campaigns),
    ...registerCommands(session, campaigns, {
      frontSheet: () => forms.frontSheet(),
      showTable,
      maximizeTable: () => table.maximize(),
      showPlayers: () => players.show(),
    }),
  );
  return session;
}
