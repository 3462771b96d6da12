import type { CommandRule } from '../../../fight/command';
import type { Scion } from '../game';
import { aim, breakOff, dash, guard, inactive, move, wait } from './actions';
import { attack, twoAttacks } from './attack';
import { defend, dodge, parry, resist, take } from './defend';
import { escape, miscellaneous, use } from './miscellaneous';
import { technique, usePower } from './powers';
import { accept, reroll } from './reroll';
import { joinBattle, setPlace, turnTheWheel } from './wheel';
import { damage, heal } from './wounds';

export const commands: Readonly<Record<string, CommandRule<Scion>>> = {
  'join-battle': joinBattle,
  wait,
  escape,
  attack,
  technique,
  dodge,
  parry,
  resist,
  take,
  defend,
  accept,
  reroll,
  power: usePower,
  guard,
  aim,
  'turn-wheel': turnTheWheel,
  'break-off': breakOff,
  'two-attacks': twoAttacks,
  use,
  dash,
  move,
  miscellaneous,
  inactive,
  damage,
  heal,
  'set-place': setPlace,
};
