import type { ComponentType } from 'preact';
import { Picture as forumD100 } from './forum-d100';
import type { PictureProps } from './picture';
import { Picture as saga } from './saga';
import { Picture as saintSeiya } from './saint-seiya';
import { Picture as scion } from './scion';

/** Each game's picture, by the game's id. A picture is only ever given the timeline of its own game. */
const PICTURES: Readonly<Record<string, ComponentType<PictureProps<never>>>> = {
  'saint-seiya': saintSeiya,
  scion,
  saga,
  'forum-d100': forumD100,
};

export function pictureOf(system: string): ComponentType<PictureProps<object>> | undefined {
  return PICTURES[system] as ComponentType<PictureProps<object>> | undefined;
}
