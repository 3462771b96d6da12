import { msg } from '../../../../text/translate';
import type { FightRules } from '../../../fight/fight-rules';
import type { Scion } from '../game';
import { aim, breakOff, dash, guard, inactive, move, setPlace, turnTheWheel } from './actions';
import { attack, twoAttacks } from './attack';
import { dodge, parry } from './defend';
import { FACTS } from './facts';
import { forecasts } from './forecasts';
import { joinBattle } from './join';
import { miscellaneous, usePower } from './miscellaneous';
import { accept, reroll } from './reroll';
import { settle } from './settle';
import { tactics } from './tactics';
import { notes, prompt, timeline, waitingFor } from './view';
import { isPending } from './wheel';
import { damage, heal } from './wounds';

export const fight: FightRules<Scion> = {
  clock: { heading: msg('Tick {turn}'), unit: msg('Ticks'), limit: 300 },
  openingBoard: { blows: [], failed: null, rerolled: false, held: false, best: 0 },
  commands: {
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
  },
  facts: FACTS,
  tactics,
  forecasts,
  enlist: () => ({ next: null, action: null, penalty: 0, since: 0, brokeOff: false, incoming: null }),
  settle,
  waitingFor,
  isPending,
  prompt,
  notes,
  timeline,
};
