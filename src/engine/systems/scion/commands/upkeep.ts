import { msg } from '../../../../text/translate';
import type { Upkeep } from '../../../fight/fight-rules';
import type { Scion } from '../game';
import { virtuesOf } from '../sheet/virtues';
import { assist } from './powers';

export const upkeep: Upkeep<Scion> = {
  conditions: [msg('Dead')],
  support: (referee, by, power, targets, { boosts, ...settings }) =>
    assist(referee, by, power, targets, {
      ...settings,
      legend: Boolean(boosts['legend-points']),
      willpower: Boolean(boosts.willpower),
      virtue: virtuesOf(by).find(({ key }) => boosts[key]) ?? null,
      stunt: 0,
      reward: 'legend',
      penalty: 0,
    }),
};
