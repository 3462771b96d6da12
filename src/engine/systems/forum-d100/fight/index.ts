import { msg } from '../../../../text/translate';
import type { FightRules } from '../../../fight/fight-rules';
import { effectOfKind } from '../../../sheet/state';
import { commands } from '../commands';
import type { Forum } from '../game';
import { POISON_PERIOD } from './conditions';
import { FACTS } from './facts';
import { forecasts } from './forecasts';
import { startingPosition } from './line';
import { seenBoard, seenStatus } from './seen';
import { settle } from './settle';
import { tactics } from './tactics';
import { actorOf, waitingFor } from './turn';
import { notes, prompt, timeline } from './view';

export const fight: FightRules<Forum> = {
  clock: { heading: msg('Turn {turn}'), unit: msg('Turns'), limit: 50 },
  openingBoard: { acted: [], blow: null },
  commands,
  facts: FACTS,
  tactics,
  forecasts,
  enlist: (fight, state, entrant) => ({
    position: startingPosition(fight, entrant),
    state: 'conscious',
    dodgeBonus: 0,
    doubled: false,
    // Poison from an earlier fight has had its first tick.
    poisonIn: effectOfKind(state, 'poison') ? POISON_PERIOD : null,
    deadline: null,
    inCare: false,
  }),
  settle,
  waitingFor,
  actorOf,
  prompt,
  notes,
  timeline,
  seenStatus,
  seenBoard,
};
