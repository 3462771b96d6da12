import { msg } from '../../../../text/translate';
import type { FightRules } from '../../../fight/fight-rules';
import { commands } from '../commands';
import { upkeep } from '../commands/upkeep';
import type { Scion } from '../game';
import { FACTS } from './facts';
import { forecasts } from './forecasts';
import { seenBoard, seenStatus, withoutDefenseScore } from './seen';
import { settle } from './settle';
import { tactics } from './tactics';
import { affect, revive } from './track';
import { actorOf, canStillAct, concerned, effectStarts, waitingFor } from './turn';
import { notes, prompt, timeline } from './view';

export const fight: FightRules<Scion> = {
  clock: { heading: msg('Tick {turn}'), unit: msg('Ticks'), limit: 300 },
  openingBoard: { blows: [], failed: null, rerolled: false, held: false, best: 0 },
  commands,
  facts: FACTS,
  inBrief: {
    attacks: { attacks: 'means' },
    misses: ['misses', 'botches'],
    notable: ['botches', 'strikes-back', 'rerolls', 'mended'],
    out: ['dies'],
  },
  tactics,
  forecasts,
  upkeep,
  enlist: () => ({ next: null, action: null, penalty: 0, since: 0, brokeOff: false, incoming: null }),
  settle,
  canStillAct,
  effectStarts,
  affect,
  revive,
  waitingFor,
  actorOf,
  unanswered: ({ board }) => board.blows.map(({ target }) => target),
  concerned,
  prompt,
  notes,
  timeline,
  seenStatus,
  seenBoard,
  withoutDefenseScore,
};
