import { t } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import type { Ruleset } from '../../../ruleset';
import { maximum, wornArmor, type CharacterState } from '../../../sheet/state';
import { maxOf, signed } from '../../../sheet/values';
import type { Derived } from '../../../system';
import type { SaintSeiya } from '../game';
import {
  actionsFromEffects,
  actionsPerTurn,
  cosmosCap,
  cosmosPerRest,
  hasSeventhSense,
  lifePerRest,
  ownActions,
  restObstacle,
} from './stats';

function cap(rules: Ruleset<SaintSeiya>, saint: CharacterState<SaintSeiya>): Derived {
  const lifted = hasSeventhSense(rules, saint);
  const hero = prepared(rules, saint);
  const figures = { psyche: hero.score('psyche'), rank: hero.score('rank') };
  return {
    key: 'cosmosPerTurn',
    label: rules.get('cosmos-cap-per') === 'turn' ? t('Cosmos per turn') : t('Cosmos per action'),
    value: lifted ? null : cosmosCap(rules, saint),
    how: lifted ? t('The Seventh Sense lifts the cap.') : t('(Psychisme {psyche} + rank {rank}) × 5', figures),
    beside: ['rank'],
    rule: 'cosmos-cap-per',
  };
}

function actions(rules: Ruleset<SaintSeiya>, saint: CharacterState<SaintSeiya>): Derived {
  const own = ownActions(prepared(rules, saint));
  const extra = wornArmor(saint)?.['extra-actions'] ?? 0;
  const change = actionsFromEffects(rules, saint);
  const usual = extra > 0 ? t('{own} + {extra} in armor', { own, extra }) : String(own);
  return {
    key: 'actions',
    label: t('Actions per turn'),
    value: actionsPerTurn(rules, saint),
    how: change === 0 ? usual : t('{usual}, and {change} from effects', { usual, change: signed(change) }),
    ...((extra > 0 || change !== 0) && { beside: ['actions'] }),
    ...(saint.character.sheet.actions === undefined && { rule: 'actions' }),
  };
}

/** The maximums that a house rule supplies, since the sheet does not show them. */
function maximums(rules: Ruleset<SaintSeiya>, saint: CharacterState<SaintSeiya>): Derived[] {
  const gauges = [
    { gauge: 'life', key: 'maxLife', rule: 'max-life', label: t('Maximum life') },
    { gauge: 'cosmos', key: 'maxCosmos', rule: 'max-cosmos', label: t('Maximum Cosmos') },
  ] as const;
  return gauges
    .filter(({ gauge, rule }) => maxOf(saint.character.sheet[gauge]) === undefined && rules.has(rule))
    .map(({ gauge, ...derived }) => ({
      ...derived,
      value: maximum(saint, gauge),
      how: rules.expression(derived.rule).text,
      beside: ['name'],
    }));
}

export function derive(rules: Ruleset<SaintSeiya>, saint: CharacterState<SaintSeiya>): Derived[] {
  const hero = prepared(rules, saint);
  return [
    cap(rules, saint),
    actions(rules, saint),
    ...maximums(rules, saint),
    {
      key: 'cosmosPerRest',
      label: t('Cosmos per rest'),
      value: cosmosPerRest(rules, saint),
      how: `Psychisme ${hero.score('psyche')} × ${hasSeventhSense(rules, saint) ? 10 : 5}`,
      beside: ['cosmos'],
    },
    {
      key: 'lifePerRest',
      label: t('Life per rest'),
      value: lifePerRest(rules, saint),
      how:
        restObstacle(rules, saint, 'life') ??
        t('Vigueur {vigor} × 10, and none under 100 life', { vigor: hero.score('vigor') }),
      beside: ['life'],
    },
  ];
}
