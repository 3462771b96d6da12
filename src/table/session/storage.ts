import { relativeTo } from '../../campaign/paths';
import { t } from '../../text/translate';
import { folderParts, storageName, USUAL_FOLDER } from '../saving/folders';
import { adoptPrivateFolder, labelPrivateFolder, type CampaignLabel } from '../saving/renamed-campaign';
import { SaveLocation } from '../saving/save-location';
import { findCampaign } from '../view/lookup';
import type { SessionHost } from './host';

/** Enough sheets to tell a campaign from the others. */
const LABELLED_SHEETS = 100;

/** Where each campaign's saved files go. */
export class Storage {
  private readonly locations = new Map<string, SaveLocation>();
  private readonly refusedSettings = new Set<string>();

  constructor(private readonly host: SessionHost) {}

  location(root: string): SaveLocation {
    let location = this.locations.get(root);
    if (!location) this.locations.set(root, (location = this.open(root)));
    return location;
  }

  /** Every folder that may hold a fight of this campaign, whatever the settings were when it was saved. */
  foldersOf(root: string): string[] {
    return [...new Set([this.campaignFolder(root), `${root}/${USUAL_FOLDER}`, this.privateFolder(root)])];
  }

  /** For a campaign that is gone. If it comes back, its private folder may have moved meanwhile. */
  forget(root: string): void {
    this.locations.delete(root);
  }

  private open(root: string): SaveLocation {
    const { host } = this;
    const files = host.files([root, host.storageFolder]);
    const privateFolder = this.privateFolder(root);
    // A label only helps to find the folder again, so a failure here must not fail a save.
    const labelling = async (work: typeof labelPrivateFolder): Promise<void> => {
      const label = this.labelOf(root);
      if (label) await work(files, privateFolder, label).catch((error: unknown) => host.report(error));
    };
    return new SaveLocation({
      files,
      root,
      privateFolder,
      folder: () => (host.settings.saving(root).location === 'private' ? privateFolder : this.campaignFolder(root)),
      wait: (milliseconds) => host.clock.wait(milliseconds),
      ready: host.settled().then(() => labelling(adoptPrivateFolder)),
      afterPrivateWrite: () => labelling(labelPrivateFolder),
    });
  }

  private labelOf(root: string): CampaignLabel | undefined {
    const sheets = findCampaign(this.host.library, root)?.sheets().slice(0, LABELLED_SHEETS);
    return sheets && { root, sheets: sheets.map(({ file, name = '' }) => `${relativeTo(root, file.path)}#${name}`) };
  }

  /** It is named after the campaign and not the workspace, so that it is the same whichever folder above is opened. */
  private privateFolder(root: string): string {
    return `${this.host.storageFolder}/${storageName(root)}`;
  }

  private campaignFolder(root: string): string {
    const { folder = USUAL_FOLDER } = this.host.settings.saving(root);
    const parts = folderParts(folder);
    const setting = String(folder);
    if (!parts && !this.refusedSettings.has(setting)) {
      this.refusedSettings.add(setting);
      const warning = t(
        '“paravent.fights.folder” must name a folder inside the campaign, not “{setting}”. Paravent uses “{folder}”.',
        { setting, folder: USUAL_FOLDER },
      );
      void this.host.prompts.notify('warning', warning);
    }
    return [root, ...(parts ?? [USUAL_FOLDER])].join('/');
  }
}
