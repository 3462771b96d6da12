import type { CommandRule } from '../../../fight/command';
import type { Saga } from '../game';
import { act, escape, pass, stress } from './actions';
import { attack } from './attack';
import { declare, reaction } from './declarations';
import { defend } from './defend';
import { survival } from './survival';
import { task, work } from './tasks';
import { technique, use } from './technique';

export const commands: Readonly<Record<string, CommandRule<Saga>>> = {
  reaction,
  declare,
  escape,
  attack,
  technique,
  defend,
  use,
  work,
  act,
  pass,
  survival,
  stress,
  task,
};
