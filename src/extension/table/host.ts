import * as vscode from 'vscode';
import { renameSheet } from '../../language/rename/rename';
import { freshDice } from '../../table/session/dice';
import type { Editor, Prompts, SessionHost, UserSettings } from '../../table/session/host';
import type { Workers } from '../../table/simulator/pool';
import { t } from '../../text/translate';
import type { Campaigns } from '../campaigns/campaigns';
import { pathOf, uriOf } from '../campaigns/paths';
import { reopen } from '../form/showing';
import { focusedForm, frontFile } from '../tabs';
import { editInPlace } from './edit-in-place';
import { opensExternally } from './external';
import { editorFiles } from './files';
import { writeEdits } from './write-edits';
import { UserSetting } from './user-setting';

const [realDice, realDiceFor] = [new UserSetting('realDice'), new UserSetting('realDiceFor')];

const settings: UserSettings = {
  realDice: () => realDice.value === true,
  setRealDice: (on) => realDice.set(on),
  playersDiceOnly: () => realDiceFor.value === 'players',
  setPlayersDiceOnly: (on) => realDiceFor.set(on ? 'players' : undefined),
  saving(root) {
    const fights = vscode.workspace.getConfiguration('paravent.fights', uriOf(root));
    return { location: fights.get('location'), folder: fights.get('folder') };
  },
};

async function savePage(prompts: Prompts, path: string, html: string): Promise<void> {
  const uri = await vscode.window.showSaveDialog({ defaultUri: uriOf(path), filters: { HTML: ['html'] } });
  if (!uri) return;
  await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(html));
  const saved = t('Saved as {file}. Open it in a browser to print it.', { file: vscode.workspace.asRelativePath(uri) });
  // A browser can reach only the files of the computer that it runs on.
  const isHere = uri.scheme === 'file' && vscode.env.remoteName === undefined;
  const [button, show] = opensExternally(pathOf(uri))
    ? [t('Open in the Browser'), () => vscode.env.openExternal(uri)]
    : [t('Show in Its Folder'), () => vscode.commands.executeCommand('revealFileInOS', uri)];
  void prompts.notify('info', saved, isHere ? button : undefined).then((asked) => asked && show());
}

function editorOf(campaigns: Campaigns, prompts: Prompts, afterReveal: () => void): Editor {
  return {
    openFiles: () => campaigns.openFiles(),
    activeFile() {
      const uri = frontFile();
      return uri && campaigns.fileAt(uri);
    },
    async reveal(path, line) {
      const form = focusedForm();
      if (form && campaigns.fileAt(form)?.path === path) await reopen(form, 'default');
      await campaigns.reveal(path, line);
      afterReveal();
    },
    run: async (command) => vscode.commands.executeCommand(`paravent.${command}`).then(() => undefined),
    write: (edits) => writeEdits(campaigns, prompts, edits),
    edit: (edits) => editInPlace(campaigns, edits),
    async save(path) {
      const unsaved = vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty);
      await unsaved.find(({ uri }) => campaigns.fileAt(uri)?.path === path)?.save();
    },
    copy: async (text) => vscode.env.clipboard.writeText(text),
    savePage: (path, html) => savePage(prompts, path, html),
  };
}

/** VS Code, as a session sees it. `afterReveal` runs once the panel has opened a file. */
export function editorHost(
  context: vscode.ExtensionContext,
  campaigns: Campaigns,
  workers: Workers,
  prompts: Prompts,
  afterReveal: () => void,
): SessionHost {
  return {
    library: campaigns.library,
    settled: () => campaigns.settled(),
    files: editorFiles,
    storageFolder: pathOf(context.globalStorageUri),
    memory: context.workspaceState,
    settings,
    dice: freshDice,
    clock: { now: () => new Date(), wait: (milliseconds) => new Promise((done) => setTimeout(done, milliseconds)) },
    prompts,
    editor: editorOf(campaigns, prompts, afterReveal),
    renaming: renameSheet,
    workers,
    report: console.error,
  };
}
