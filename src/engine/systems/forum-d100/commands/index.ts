import type { CommandRule } from '../../../fight/command';
import type { Forum } from '../game';
import { act, pass, use, wait } from './actions';
import { attack } from './attack';
import { afflictionCommands, comaCommands } from './conditions';
import { defend } from './defend';
import { escape, move, place } from './movement';
import { reactionCommands } from './reactions';
import { technique } from './technique';

export const commands: Readonly<Record<string, CommandRule<Forum>>> = {
  attack,
  technique,
  ...reactionCommands,
  defend,
  escape,
  move,
  use,
  act,
  pass,
  wait,
  ...comaCommands,
  place,
  ...afflictionCommands,
};
