import * as custom from './custom';
import * as forumD100 from './forum-d100';
import type { GamePicture } from './picture';
import * as saga from './saga';
import * as saintSeiya from './saint-seiya';
import * as scion from './scion';

/** Each game's picture, by the game's `family`. A picture is only ever given the timeline of its own game. */
const PICTURES: Readonly<Record<string, GamePicture<never>>> = {
  'saint-seiya': saintSeiya,
  scion,
  saga,
  'forum-d100': forumD100,
  custom,
};

export function pictureOf(family: string): GamePicture<object> | undefined {
  return PICTURES[family] as GamePicture<object> | undefined;
}
