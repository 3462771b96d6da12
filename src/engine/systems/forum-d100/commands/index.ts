import type { CommandRule } from '../../../fight/command';
import type { Forum } from '../game';
import { act, pass, use, wait } from './actions';
import { attack } from './attack';
import { afflictionCommands, comaCommands } from './conditions';
import { move, place } from './movement';
import { reactionCommands } from './reactions';

export const commands: Readonly<Record<string, CommandRule<Forum>>> = {
  attack,
  ...reactionCommands,
  move,
  use,
  act,
  pass,
  wait,
  ...comaCommands,
  place,
  ...afflictionCommands,
};
