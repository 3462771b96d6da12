import { translate, t, msg } from '../../../text/translate';
import type { Fighter } from '../../fight/fight';
import type { FightRules, Note } from '../../fight/fight-rules';
import type { Forecasts } from '../../odds/forecasts';
import { effectOfKind } from '../../sheet/state';
import { signed } from '../../sheet/values';
import { TIME_UNITS } from '../../tasks';
import { afflictionCommands, POISON_PERIOD } from './afflictions';
import { act, attack } from './attack';
import { comaCommands } from './coma';
import { FACTS } from './facts';
import type { Forum, Status } from './game';
import { use } from './items';
import { move, place, startingPosition } from './line';
import { reactionCommands } from './reactions';
import { tactics } from './tactics';
import { pass, prompt, settle, wait, waitingFor } from './turn';

function describeComa({ inCare, deadline }: Status): string {
  if (inCare) return t('in care');
  if (!deadline) return t('no deadline yet');
  return t('{unit} left: {left}', { left: deadline.left, unit: translate(TIME_UNITS[deadline.unit]) });
}

function notes({ status }: Fighter<Forum>): Note[] {
  const { state, dodgeBonus, doubled, poisonIn } = status;
  if (state === 'dead') return [{ label: t('Dead') }];
  if (state === 'coma') return [{ label: t('Coma'), value: describeComa(status) }];
  return [
    ...(dodgeBonus > 0 ? [{ label: t('Next action'), value: signed(dodgeBonus), how: t('Dodge bonus') }] : []),
    ...(doubled ? [{ label: t('Next attack'), value: t('damage × 2'), how: t('Counter') }] : []),
    ...(poisonIn === null
      ? []
      : [{ label: t('Poison'), value: poisonIn === 1 ? t('−1 after its next turn') : t('−1 in 2 turns') }]),
  ];
}

const forecasts: Forecasts<Forum> = {
  outlooks: {
    attack: { goal: 'hit', assumes: msg('If the target takes it.') },
    take: { goal: 'avoid' },
    dodge: { goal: 'avoid' },
    counter: { goal: 'avoid' },
    act: {
      goal: 'roll',
      rehearse: (fight, _by, command) => (command.skill ? { fight, command, times: 1 } : undefined),
    },
  },
  blow: ({ fact, details }) => (fact === 'hurt' || fact === 'touched' ? Number(details?.damage) : undefined),
  answer: (_fight, { name }) => ({ do: 'take', by: name }),
};

export const fight: FightRules<Forum> = {
  clock: { heading: msg('Turn {turn}'), unit: msg('Turns'), limit: 50 },
  openingBoard: { acted: [], blow: null },
  commands: { attack, ...reactionCommands, move, use, act, pass, wait, ...comaCommands, place, ...afflictionCommands },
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
  isPending: ({ board }) => board.blow !== null,
  prompt,
  notes: (_fight, fighter) => notes(fighter),
  timeline({ board: { blow } }, shown) {
    const seen = blow && [blow.by, blow.target].every((party) => shown.some(({ id }) => id === party));
    return {
      places: shown.map(({ id, status }) => ({ fighter: id, position: status.position, state: status.state })),
      blow: seen ? { by: blow.by, target: blow.target } : null,
    };
  },
};
