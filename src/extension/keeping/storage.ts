import * as vscode from 'vscode';
import { folderParts, storageName, USUAL_FOLDER } from '../../table/saving/folder-setting';
import type { SaveLocation } from '../../table/saving/files';
import { t } from '../../text/translate';
import { pathOf, uriOf } from '../campaigns/paths';
import { editorFiles } from './editor-files';
import { warn } from './notify';

/** Where each campaign's saved files go. */
export class Storage {
  private readonly refused = new Set<unknown>();

  constructor(private readonly context: vscode.ExtensionContext) {}

  /** For fights and long tasks, which follow the settings. */
  location(root: string): SaveLocation {
    const own = this.ownFolder(root);
    return {
      files: editorFiles([root, own]),
      folders: () => {
        const isPrivate = this.settings(root).get('location') === 'private';
        return { preferred: isPrivate ? own : this.campaignFolder(root), fallback: own };
      },
    };
  }

  /** For the roll log, which holds secret rolls and would clutter a repository. */
  privateLocation(root: string): SaveLocation {
    const own = this.ownFolder(root);
    return { files: editorFiles([own]), folders: () => ({ preferred: own, fallback: own }) };
  }

  /** Every folder that may hold a fight of this campaign, whatever the settings were when it was saved. */
  foldersOf(root: string): string[] {
    return [...new Set([this.campaignFolder(root), `${root}/${USUAL_FOLDER}`, this.ownFolder(root)])];
  }

  private settings(root: string): vscode.WorkspaceConfiguration {
    return vscode.workspace.getConfiguration('paravent.fights', uriOf(root));
  }

  /** Not the workspace's storage: a campaign keeps its files whichever folder above it is opened. */
  private ownFolder(root: string): string {
    return `${pathOf(this.context.globalStorageUri)}/${storageName(root)}`;
  }

  private campaignFolder(root: string): string {
    const setting = this.settings(root).get<unknown>('folder', USUAL_FOLDER);
    const parts = folderParts(setting);
    if (!parts && !this.refused.has(String(setting))) {
      this.refused.add(String(setting));
      const names = { setting: String(setting), folder: USUAL_FOLDER };
      warn(
        t(
          '“paravent.fights.folder” must name a folder inside the campaign, not “{setting}”. Paravent uses “{folder}”.',
          names,
        ),
      );
    }
    return [root, ...(parts ?? [USUAL_FOLDER])].join('/');
  }
}
