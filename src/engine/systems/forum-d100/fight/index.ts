import { msg } from '../../../../text/translate';
import type { FightRules } from '../../../fight/fight-rules';
import { commands } from '../commands';
import { upkeep } from '../commands/upkeep';
import type { Forum } from '../game';
import { basicPoison, POISON_PERIOD, revive } from './conditions';
import { FACTS } from './facts';
import { forecasts } from './forecasts';
import { startingPosition } from './line';
import { seenBoard, seenStatus } from './seen';
import { settle } from './settle';
import { tactics } from './tactics';
import { actorOf, canStillAct, openBlows, targetsOf, waitingFor } from './turn';
import { notes, prompt, timeline } from './view';

export const fight: FightRules<Forum> = {
  clock: { heading: msg('Turn {turn}'), unit: msg('Turns'), limit: 50 },
  openingBoard: { acted: [], blow: null },
  commands,
  facts: FACTS,
  inBrief: {
    attacks: { attacks: 'weapon' },
    misses: ['misses', 'dodges', 'counters', 'resists', 'stops'],
    notable: ['dodges', 'counters', 'resists', 'stops', 'strikes-back', 'attack-dropped', 'skips-turn', 'poison'],
    out: ['coma', 'dies'],
    back: ['wakes'],
  },
  tactics,
  forecasts,
  upkeep,
  enlist: (fight, state, entrant) => ({
    position: startingPosition(fight, entrant),
    state: 'conscious',
    dodgeBonus: 0,
    doubled: false,
    // Poison from an earlier fight has had its first tick.
    poisonIn: basicPoison(state) ? POISON_PERIOD : null,
    deadline: null,
    inCare: false,
  }),
  settle,
  canStillAct,
  revive,
  waitingFor,
  actorOf,
  unanswered: (fight) => openBlows(fight).flatMap(targetsOf),
  prompt,
  notes,
  timeline,
  seenStatus,
  seenBoard,
};
