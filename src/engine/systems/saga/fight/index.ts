import { msg } from '../../../../text/translate';
import type { FightRules } from '../../../fight/fight-rules';
import { commands } from '../commands';
import { upkeep } from '../commands/upkeep';
import type { Saga } from '../game';
import { canStillAct, effectStarts } from './effects';
import { FACTS } from './facts';
import { forecasts } from './forecasts';
import { seenBoard, seenStatus, withoutDefenseScore } from './seen';
import { settle } from './settle';
import { tactics } from './tactics';
import { actorOf, newTurn, waitingFor } from './turn';
import { notes, prompt, timeline } from './view';

export const fight: FightRules<Saga> = {
  clock: { heading: msg('Turn {turn}'), unit: msg('Turns'), limit: 50 },
  openingBoard: { segment: null, attack: null },
  commands,
  facts: FACTS,
  inBrief: {
    attacks: { attacks: 'weapon', maneuvers: 'technique', unleashes: 'technique' },
    misses: ['misses'],
    notable: ['strikes-back', 'survival', 'action-lost', 'turn-lost', 'technique-fails', 'task-done', 'attack-dropped'],
  },
  tactics,
  forecasts,
  upkeep,
  enlist: () => ({ ...newTurn(null), weapon: null, tasks: [] }),
  settle,
  canStillAct,
  effectStarts,
  waitingFor,
  actorOf,
  unanswered: ({ board: { attack } }) => (attack ? [attack.target, ...(attack.unasked ?? [])] : []),
  prompt,
  notes,
  timeline,
  seenStatus,
  seenBoard,
  withoutDefenseScore,
  tasks: (_fight, { status }) => status.tasks,
};
