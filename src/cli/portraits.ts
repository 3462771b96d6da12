import type { Campaign } from '../campaign/campaign';
import { imageUri, readPortraits } from '../campaign/images/read';
import type { Character } from '../engine/game';
import { disk } from '../node/disk';

/** A character's portrait as a `data:` address for an export, if it has one that can be shown. */
export async function portraitOnDisk(campaign: Campaign, character: Character): Promise<string | undefined> {
  await readPortraits(campaign, disk);
  const image = campaign.portraitOf(character);
  return image && imageUri(image, (path, limit) => disk.read(path, limit));
}
