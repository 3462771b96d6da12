import { msg } from '../../../../text/translate';
import type { FightRules } from '../../../fight/fight-rules';
import { commands } from '../commands';
import { placeInRound } from '../commands/initiative';
import { secondChance } from '../commands/succeed';
import { upkeep } from '../commands/upkeep';
import type { SaintSeiya } from '../game';
import { raisers } from './cosmos';
import { FACTS } from './facts';
import { forecasts } from './forecasts';
import { seenBoard, seenStatus } from './seen';
import { settle } from './settle';
import { tactics } from './tactics';
import { actorOf, canStillAct, waitingFor } from './turn';
import { notes, prompt, timeline } from './view';

export const fight: FightRules<SaintSeiya> = {
  clock: { heading: msg('Turn {turn}'), unit: msg('Turns'), limit: 50 },
  openingBoard: {
    phase: 'initiative',
    rank: null,
    atOnce: [],
    sequels: [],
    unmet: [],
    strike: null,
    contest: null,
    heard: null,
  },
  commands,
  facts: FACTS,
  inBrief: {
    attacks: { attacks: null, 'attacks-with': 'means' },
    misses: ['misses', 'stopped', 'cancelled'],
    notable: ['strikes-back', 'returned', 'gets-hold', 'cancelled', 'tends', 'heard', 'succeeds', 'escapes'],
  },
  tactics,
  forecasts,
  upkeep,
  secondChance,
  enlist: () => ({ actions: [], cosmosSpent: 0, grappledBy: null, analyzed: [] }),
  settle,
  canStillAct,
  waitingFor,
  actorOf,
  unanswered: ({ board }) => board.strike?.awaited ?? [],
  placeInRound,
  concerned: (fight) => (fight.board.phase === 'raises' ? raisers(fight) : undefined),
  prompt,
  notes,
  timeline,
  seenStatus,
  seenBoard,
  // An analysis reads the attacker's skill and the technique's weak point, and its bonus tells which technique comes.
  answersQuoteAttack: true,
};
