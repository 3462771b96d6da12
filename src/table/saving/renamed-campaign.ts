// A private folder is named after its campaign's path. The label in it lets a renamed or moved campaign find it again,
// with nothing written in the campaign itself.
import * as v from 'valibot';
import { parentOf } from '../../campaign/paths';
import { sameBytes, type Files } from './files';

const LABEL_FILE = 'campaign.json';
const LABEL = v.object({ root: v.string(), sheets: v.array(v.string()) });

/** Where a campaign was, and the file and name of its sheets. */
export type CampaignLabel = v.InferOutput<typeof LABEL>;

async function readLabel(files: Files, folder: string): Promise<CampaignLabel | undefined> {
  try {
    return v.parse(LABEL, JSON.parse(new TextDecoder().decode(await files.read(`${folder}/${LABEL_FILE}`))));
  } catch {
    return undefined;
  }
}

export async function labelPrivateFolder(files: Files, folder: string, label: CampaignLabel): Promise<void> {
  const [path, bytes] = [`${folder}/${LABEL_FILE}`, new TextEncoder().encode(JSON.stringify(label))];
  if (!sameBytes(await files.read(path), bytes)) await files.write(path, bytes);
}

async function isGone(files: Files, root: string): Promise<boolean> {
  return files.list(root).then(
    ({ length }) => length === 0,
    () => false,
  );
}

/** The folder of a campaign that is no longer where it was, and that had mostly these sheets. */
async function formerFolder(files: Files, storage: string, { sheets }: CampaignLabel): Promise<string | undefined> {
  let best: { folder?: string; share: number } = { share: 0.5 };
  for (const name of await files.list(storage)) {
    const folder = `${storage}/${name}`;
    const label = await readLabel(files, folder);
    if (!label) continue;
    const share = label.sheets.filter((sheet) => sheets.includes(sheet)).length / label.sheets.length;
    if (share > best.share && (await isGone(files, label.root))) best = { folder, share };
  }
  return best.folder;
}

/** Gives a campaign with no private folder the one that it had under another path, if there is one. */
export async function adoptPrivateFolder(files: Files, folder: string, label: CampaignLabel): Promise<void> {
  if ((await files.list(folder)).length === 0) {
    const former = await formerFolder(files, parentOf(folder) ?? '', label);
    if (former === undefined) return;
    await files.rename(former, folder, { overwrite: true });
  }
  await labelPrivateFolder(files, folder, label);
}
