import { msg } from '../../../../text/translate';
import type { FightRules } from '../../../fight/fight-rules';
import { commands } from '../commands';
import { secondChance } from '../commands/succeed';
import { upkeep } from '../commands/upkeep';
import type { SaintSeiya } from '../game';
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
  tactics,
  forecasts,
  upkeep,
  secondChance,
  enlist: () => ({ actions: [], cosmosSpent: 0, grappledBy: null, analyzed: [] }),
  settle,
  canStillAct,
  waitingFor,
  actorOf,
  prompt,
  notes,
  timeline,
  seenStatus,
  seenBoard,
};
