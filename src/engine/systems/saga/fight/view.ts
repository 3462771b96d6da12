import { t, translate } from '../../../../text/translate';
import { preventer } from '../../../effects/prevention';
import { present, type Fight, type Fighter } from '../../../fight/fight';
import type { Note } from '../../../fight/fight-rules';
import type { Grid, Saga } from '../game';
import { survivalBonus } from '../sheet/defense';
import { explainDefense } from '../sheet/derive';
import { maySwitchAgainst } from './answers';
import { defenseScore, defenseWeapon } from './defense';
import { mostActions, SEGMENTS, slotNow, waitingFor } from './turn';

export function prompt(fight: Fight<Saga>): string {
  const { segment, attack } = fight.board;
  const fighter = waitingFor(fight);
  if (!fighter || segment === null) return t('Roll reactions to open turn {turn}.', { turn: fight.turn + 1 });
  const { name } = fighter;
  if (attack) {
    return maySwitchAgainst(fight, attack)
      ? t('{name} is attacked: stand firm, or switch to Mode Survie?', { name })
      : t('{name} is attacked: stand firm, or use a defense?', { name });
  }
  if (segment === 0) {
    const most = mostActions(fight.rules, fighter);
    return most === SEGMENTS.length
      ? t('{name} declares one to five actions.', { name })
      : t('{name} declares actions: {most} at most.', { name, most });
  }
  return slotNow(fight, fighter) === 'survival'
    ? t('Segment {segment}: {name} has a non-offensive action.', { segment, name })
    : t('Segment {segment}: {name} acts.', { segment, name });
}

export function notes({ rules, board }: Fight<Saga>, fighter: Fighter<Saga>): Note[] {
  const { survival, penalty, nerve } = fighter.status;
  const sum = explainDefense(rules, fighter, defenseWeapon(rules, fighter));
  const helpless = preventer(rules, fighter, 'defend');
  const usual = survival ? `${sum} + ${t('Mode Survie')} ${survivalBonus(rules, fighter)}` : sum;
  const how = helpless ? translate(helpless.name) : usual;
  return [
    { label: t('Defense'), value: String(defenseScore(rules, fighter)), how },
    ...(penalty > 0 && board.segment !== null ? [{ label: t('Several actions'), value: `−${penalty}d` }] : []),
    ...(nerve === 'shaken' ? [{ label: t('Stress'), value: '−1d' }] : []),
    ...(survival ? [{ label: t('Mode Survie') }] : []),
  ];
}

export function timeline(fight: Fight<Saga>): Grid {
  const rank = ({ status }: Fighter<Saga>): number => status.reaction ?? -Number.MAX_VALUE;
  const rows = present(fight)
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
  const current = fight.board.segment;
  return { segment: current && (SEGMENTS.findLast((segment) => segment <= current && seen(segment)) ?? 0), rows };
}
