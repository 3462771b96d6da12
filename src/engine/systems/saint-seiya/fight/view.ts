import { t, translate } from '../../../../text/translate';
import { fighterAt, present, type Fight, type Fighter } from '../../../fight/fight';
import type { Note } from '../../../fight/fight-rules';
import { wornArmor } from '../../../sheet/state';
import type { Ladder, Rung, SaintSeiya } from '../game';
import { cosmosCap } from '../sheet/stats';
import { underCap } from './cosmos';
import { soak } from './damage';
import { guardians } from './defense';
import { isGrappled } from './hold';
import { recipeOf } from './moves';
import { currentAction, inFlurry, isLeft, waitingFor } from './turn';

export function prompt(fight: Fight<SaintSeiya>): string {
  const { phase, rank, strike, contest, heard } = fight.board;
  const name = waitingFor(fight)?.name ?? '';
  if (heard !== null) return t('Choose what the prayer of {name} brings.', { name });
  if (contest)
    return t('{name} may add Cosmos to a total of {total}.', {
      name,
      total: contest.attempts[contest.asked]?.roll.total ?? 0,
    });
  if (strike) {
    const { attack } = strike;
    const figures = {
      name,
      by: fighterAt(fight, attack.by).name,
      means: translate(recipeOf(attack).label),
      cosmos: attack.cosmos,
    };
    const question =
      attack.cosmos > 0
        ? t('{name} must answer {by}: {means}, with {cosmos} Cosmos.', figures)
        : t('{name} must answer {by}: {means}.', figures);
    const names = guardians(fight)
      .map((ally) => ally.name)
      .join(', ');
    return names === '' ? question : t('{question} Who can step in: {names}.', { question, names });
  }
  if (phase === 'initiative') return t('Roll initiative for turn {turn}.', { turn: fight.turn + 1 });
  if (phase === 'raises') return t('Raise initiative with Cosmos, from the lowest rank to the highest.');
  const figures = { name, rank: rank ?? 0 };
  return phase === 'actions'
    ? t('{name} acts at rank {rank}.', figures)
    : t('{name} uses or gives up the action held at {rank}.', figures);
}

function capNote(fight: Fight<SaintSeiya>, saint: Fighter<SaintSeiya>): Note {
  const cap = cosmosCap(fight.rules, saint);
  const label = t('Under the cap');
  if (cap === Infinity) return { label, value: '∞', how: t('The Seventh Sense lifts the cap.') };
  const left = underCap(fight, saint, currentAction(fight, saint));
  return { label, value: `${left} / ${cap}`, how: t('The Cosmos that can still go into ranks and rolls.') };
}

export function notes(fight: Fight<SaintSeiya>, saint: Fighter<SaintSeiya>): Note[] {
  const { actions, analyzed } = saint.status;
  const [armor, protection] = [wornArmor(saint), soak(fight.rules, saint)];
  return [
    capNote(fight, saint),
    ...(actions.length > 0
      ? [{ label: t('Actions'), value: `${actions.filter(isLeft).length} / ${actions.length}` }]
      : []),
    ...(armor || protection !== 0 ? [{ label: t('Protection'), value: String(protection), how: armor?.name }] : []),
    ...(isGrappled(fight, saint) ? [{ label: t('Grappled') }] : []),
    ...analyzed.map(({ technique, bonus }) => ({ label: t('Analysis'), value: `+${bonus}`, how: technique })),
  ];
}

export function timeline(fight: Fight<SaintSeiya>): Ladder {
  const rungs = new Map<number, Rung['actions'][number][]>();
  const { board } = fight;
  for (const saint of board.phase === 'initiative' ? [] : present(fight)) {
    saint.status.actions.forEach(({ rank, state }, index) => {
      const underWay = board.strike?.attack.by === saint.id && board.strike.attack.action === index;
      const due = underWay || (state === 'ready' && rank === board.rank);
      const shownState = due ? 'due' : state === 'played' || state === 'spent' ? 'used' : state;
      rungs.set(rank, [
        ...(rungs.get(rank) ?? []),
        { fighter: saint.id, state: shownState, flurry: inFlurry(saint, index) },
      ]);
    });
  }
  return {
    rungs: [...rungs].map(([rank, actions]) => ({ rank, actions })).sort((one, other) => other.rank - one.rank),
  };
}
