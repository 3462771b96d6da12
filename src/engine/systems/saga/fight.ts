import { t, msg } from '../../../text/translate';
import type { Fight, Fighter } from '../../fight/fight';
import type { FightRules, Note } from '../../fight/fight-rules';
import { act, pass, stress } from './actions';
import { attack } from './attack';
import { defenseScore, defenseWeapon, survivalBonus } from './blow';
import { explainDefense } from './describe';
import { FACTS } from './facts';
import { forecasts } from './forecasts';
import type { Grid, Saga } from './game';
import { SEGMENTS, waitingFor } from './segments';
import { defend, survival } from './survival';
import { tactics } from './tactics';
import { task, work } from './tasks';
import { declare, NEW_TURN, prompt, reaction, settle } from './turn';

function notes({ rules, board }: Fight<Saga>, fighter: Fighter<Saga>): Note[] {
  const { survival, penalty, nerve } = fighter.status;
  const sum = explainDefense(rules, fighter, defenseWeapon(rules, fighter));
  const how = survival ? `${sum} + ${t('Mode Survie')} ${survivalBonus(rules, fighter)}` : sum;
  return [
    { label: t('Defense'), value: String(defenseScore(rules, fighter)), how },
    ...(penalty > 0 && board.segment !== null ? [{ label: t('Several actions'), value: `−${penalty}d` }] : []),
    ...(nerve === 'shaken' ? [{ label: t('Stress'), value: '−1d' }] : []),
    ...(survival ? [{ label: t('Mode Survie') }] : []),
  ];
}

function timeline({ board }: Fight<Saga>, shown: readonly Fighter<Saga>[]): Grid {
  const rank = ({ status }: Fighter<Saga>): number => status.reaction ?? -Number.MAX_VALUE;
  const rows = shown
    .toSorted((one, other) => rank(other) - rank(one))
    .map(({ id, status: { reaction, declared, intent, slots, penalty, survival } }) => ({
      fighter: id,
      reaction,
      declared,
      intent,
      slots,
      penalty,
      survival,
    }));
  // Stopping at a segment in which nobody is seen to act would give a hidden fighter away.
  const seen = (segment: number): boolean => rows.some(({ slots }) => slots[segment - 1] !== 'idle');
  const current = board.segment;
  return { segment: current && (SEGMENTS.findLast((segment) => segment <= current && seen(segment)) ?? 0), rows };
}

export const fight: FightRules<Saga> = {
  clock: { heading: msg('Turn {turn}'), unit: msg('Turns'), limit: 50 },
  openingBoard: { segment: null, attack: null },
  commands: { reaction, declare, attack, defend, work, act, pass, survival, stress, task },
  facts: FACTS,
  tactics,
  forecasts,
  enlist: () => ({ ...NEW_TURN, weapon: null, tasks: [] }),
  settle,
  waitingFor,
  isPending: ({ board }) => board.attack !== null,
  prompt,
  notes,
  timeline,
  tasks: (_fight, { status }) => status.tasks,
};
