import * as forumD100 from './forum-d100';
import type { GamePicture } from './picture';
import * as saga from './saga';
import * as saintSeiya from './saint-seiya';
import * as scion from './scion';

/** Each game's picture, by the game's id. A picture is only ever given the timeline of its own game. */
const PICTURES: Readonly<Record<string, GamePicture<never>>> = {
  'saint-seiya': saintSeiya,
  scion,
  saga,
  'forum-d100': forumD100,
};

export function pictureOf(system: string): GamePicture<object> | undefined {
  return PICTURES[system] as GamePicture<object> | undefined;
}
