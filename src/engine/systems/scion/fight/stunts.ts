import { t, msg } from '../../../../text/translate';
import type { Term } from '../../../dice/check';
import type { Actor } from '../../../fight/command';
import type { Fighter } from '../../../fight/fight';
import type { Param } from '../../../fight/params';
import type { Referee } from '../../../fight/referee';
import { Refusal } from '../../../refusal';
import type { Scion, Stunt } from '../game';
import { LEGEND_POINTS, WILLPOWER } from '../points';
import { param } from './kit';

export interface StuntArguments {
  readonly stunt: number;
  readonly reward: Stunt['reward'];
}

const STUNT = msg('Stunt');
const REWARDS = [
  { value: 'legend', label: LEGEND_POINTS, item: 'legend' },
  { value: 'willpower', label: msg('1 Willpower (from 2 dice)'), item: 'willpower' },
] as const;

/** The game master rates a stunt, and its author says which reward it would take. */
export function stuntParams(shown?: (actor: Actor<Scion>) => boolean): {
  [Key in keyof StuntArguments]: Param<Actor<Scion>, StuntArguments[Key]>;
} {
  return {
    stunt: param.number({ label: STUNT, max: 3, shown }),
    reward: param.choice({
      label: msg('Reward of the stunt'),
      advanced: true,
      options: () => REWARDS,
      initial: () => 'legend',
      shown,
    }),
  };
}

export function stuntOf({ stunt, reward }: StuntArguments): Stunt | null {
  if (stunt === 0) return null;
  if (reward === 'willpower' && stunt < 2) throw new Refusal(t('A stunt earns Willpower only from 2 dice.'));
  return { dice: stunt, reward };
}

export function stuntTerms(stunt: Stunt | null): Term[] {
  return stunt ? [{ label: STUNT, value: stunt.dice, unit: 'dice' }] : [];
}

export function reward(referee: Referee<Scion>, by: Fighter<Scion>, stunt: Stunt | null): void {
  if (!stunt) return;
  const [key, gauge, points] =
    stunt.reward === 'legend' ? ['legend-points', LEGEND_POINTS, stunt.dice] : ['willpower', WILLPOWER, 1];
  referee.tell('rewarded', { by, details: { gauge, points } });
  referee.moveGauge(by, key, points);
}
