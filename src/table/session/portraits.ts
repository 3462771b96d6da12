import type { Campaign } from '../../campaign/campaign';
import type { Image } from '../../campaign/images/portraits';
import { imageUri } from '../../campaign/images/read';
import type { Character } from '../../engine/game';
import type { SessionHost } from './host';

async function uriOf(host: SessionHost, image: Image | undefined): Promise<string | undefined> {
  return image && imageUri(image, (path) => host.files([]).read(path));
}

/** A character's portrait as a `data:` address for an export, if it has one that can be shown. */
export function portraitUri(host: SessionHost, campaign: Campaign, character: Character): Promise<string | undefined> {
  return uriOf(host, campaign.portraitOf(character));
}

/** The image that a view names, as a `data:` address. A page asks for each one once. */
export function imageWithId(host: SessionHost, id: string): Promise<string | undefined> {
  const images = host.library.campaigns().map(({ portraits }) => portraits.withId(id));
  return uriOf(host, images.find(Boolean));
}
