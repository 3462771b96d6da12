import type { CommandRule } from '../../../fight/command';
import type { Scion } from '../game';
import { aim, breakOff, dash, guard, inactive, move } from './actions';
import { attack, twoAttacks } from './attack';
import { dodge, parry } from './defend';
import { miscellaneous, usePower } from './miscellaneous';
import { accept, reroll } from './reroll';
import { joinBattle, setPlace, turnTheWheel } from './wheel';
import { damage, heal } from './wounds';

export const commands: Readonly<Record<string, CommandRule<Scion>>> = {
  'join-battle': joinBattle,
  attack,
  dodge,
  parry,
  accept,
  reroll,
  power: usePower,
  guard,
  aim,
  'turn-wheel': turnTheWheel,
  'break-off': breakOff,
  'two-attacks': twoAttacks,
  dash,
  move,
  miscellaneous,
  inactive,
  damage,
  heal,
  'set-place': setPlace,
};
