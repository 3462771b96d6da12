import { t, translate } from '../../../../text/translate';
import type { DotRules } from '../../../sheet/dots';
import type { Scion } from '../game';
import { epicSuccessesKey } from './derive';
import { rateTechnique } from './describe';
import { epicDots, epicTerm } from './epic';
import { virtuesOf } from './virtues';

export const dots: DotRules<Scion> = {
  row: 5,
  beside(rules, { character }, trait) {
    const epic = epicDots(rules, character, trait);
    if (epic === 0) return undefined;
    const { label, value } = epicTerm(rules, character, trait);
    return {
      label: t('{epic} (successes +{count})', { epic: translate(label), count: value }),
      dots: epic,
      derived: epicSuccessesKey(trait),
    };
  },
  ratedGauges: (state) => ({ title: t('Virtues'), gauges: virtuesOf(state) }),
  technique: rateTechnique,
};
