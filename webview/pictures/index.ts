import type { ComponentType } from 'preact';
import type { PictureProps } from './picture';

/** Each game's picture, by the game's id. A picture is only ever given the timeline of its own game. */
const PICTURES: Readonly<Record<string, ComponentType<PictureProps<never>>>> = {};

export function pictureOf(system: string): ComponentType<PictureProps<object>> | undefined {
  return PICTURES[system] as ComponentType<PictureProps<object>> | undefined;
}
