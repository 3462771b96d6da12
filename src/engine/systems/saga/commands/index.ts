import type { CommandRule } from '../../../fight/command';
import type { Saga } from '../game';
import { act, pass, stress } from './actions';
import { attack } from './attack';
import { declare, reaction } from './declarations';
import { defend, survival } from './survival';
import { task, work } from './tasks';

export const commands: Readonly<Record<string, CommandRule<Saga>>> = {
  reaction,
  declare,
  attack,
  defend,
  work,
  act,
  pass,
  survival,
  stress,
  task,
};
