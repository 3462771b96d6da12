import { t } from '../../../../text/translate';
import type { Ruleset } from '../../../ruleset';
import { maximum, wornArmor, type CharacterState } from '../../../sheet/state';
import { score } from '../../../sheet/traits';
import { maxOf } from '../../../sheet/values';
import type { Derived } from '../../../system';
import type { SaintSeiya } from '../game';
import {
  actionsPerTurn,
  cosmosCap,
  cosmosPerRest,
  hasSeventhSense,
  lifePerRest,
  ownActions,
  restObstacle,
} from './stats';

function cap(rules: Ruleset<SaintSeiya>, saint: CharacterState<SaintSeiya>): Derived {
  const lifted = hasSeventhSense(saint);
  const figures = { psyche: score(rules, saint.character, 'psyche'), rank: saint.character.sheet.rank };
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
  const own = ownActions(rules, saint.character);
  const extra = wornArmor(saint)?.['extra-actions'] ?? 0;
  return {
    key: 'actions',
    label: t('Actions per turn'),
    value: actionsPerTurn(rules, saint),
    how: extra > 0 ? t('{own} + {extra} in armor', { own, extra }) : String(own),
    ...(extra > 0 && { beside: ['actions'] }),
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
  const { character } = saint;
  return [
    cap(rules, saint),
    actions(rules, saint),
    ...maximums(rules, saint),
    {
      key: 'cosmosPerRest',
      label: t('Cosmos per rest'),
      value: cosmosPerRest(rules, saint),
      how: `Psychisme ${score(rules, character, 'psyche')} × ${hasSeventhSense(saint) ? 10 : 5}`,
      beside: ['cosmos'],
    },
    {
      key: 'lifePerRest',
      label: t('Life per rest'),
      value: lifePerRest(rules, saint),
      how:
        restObstacle(rules, saint, 'life') ??
        t('Vigueur {vigor} × 10, and none under 100 life', { vigor: score(rules, character, 'vigor') }),
      beside: ['life'],
    },
  ];
}
