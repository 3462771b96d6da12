import { spell, t } from '../../../text/translate';
import type { Ruleset } from '../../ruleset';
import type { Standing } from '../../sheet/standing';
import { traitKey } from '../../sheet/traits';
import type { Derived } from '../../system';
import { dodgeDv, parryDv } from './defense';
import { epicDots, epicEntries, epicTerm } from './epic';
import { describeFigure, type Figure } from './figure';
import type { Scion } from './game';
import { healthLevels, WOUND_PENALTY, woundTerm } from './health';
import { LEGEND_POINTS, legendOf } from './points';
import { soakOf } from './soak';

function worked(key: string, label: string, figure: Figure): Derived {
  return { key, label, value: figure.value, how: describeFigure(figure) };
}

function defenses(rules: Ruleset<Scion>, standing: Standing<Scion>): Derived[] {
  const dodge = worked('dodgeDv', t('Dodge DV'), dodgeDv(rules, standing));
  const parry = parryDv(rules, standing);
  const bareHanded = parry.halved.some(({ label, unit }) => unit === 'bonus' && typeof label !== 'string');
  const wounded = woundTerm(rules, standing).value < 0 && { rule: 'wounds-lower-dv' };
  return [
    { ...dodge, beside: ['skills'], ...wounded },
    {
      ...worked('parryDv', t('Parry DV'), parry),
      beside: ['weapons'],
      ...wounded,
      ...(bareHanded && { rule: 'unarmed' }),
    },
  ];
}

function soaks(rules: Ruleset<Scion>, standing: Standing<Scion>): Derived[] {
  const beside = [standing.character.armor ? 'armor' : 'attributes'];
  const lethal = soakOf(rules, standing, { type: 'lethal' });
  const rounded = lethal.halved.some(({ value }) => value % 2 === 1) && { rule: 'half-rounding' };
  return [
    { ...worked('soak.bashing', t('Bashing soak'), soakOf(rules, standing, { type: 'bashing' })), beside },
    { ...worked('soak.lethal', t('Lethal soak'), lethal), beside, ...rounded },
    { ...worked('soak.aggravated', t('Aggravated soak'), soakOf(rules, standing, { type: 'aggravated' })), beside },
  ];
}

function epics(rules: Ruleset<Scion>, { character }: Standing<Scion>): Derived[] {
  return epicEntries(character).map(([name]) => {
    const key = traitKey(rules.system, name);
    const { label, value } = epicTerm(rules, character, key);
    return {
      key: `epicSuccesses.${key.replaceAll('.', ' ')}`,
      label: t('{epic} {dots}: successes', { epic: spell(label), dots: '●'.repeat(epicDots(rules, character, key)) }),
      value,
      how: t('Added to the rolls of {name}', { name }),
      beside: ['epic', name],
    };
  });
}

export function derive(rules: Ruleset<Scion>, standing: Standing<Scion>): Derived[] {
  const { sheet } = standing.character;
  const legend = legendOf(standing.character);
  return [
    ...defenses(rules, standing),
    ...soaks(rules, standing),
    {
      key: 'healthLevels',
      label: t('Health levels'),
      value: healthLevels(rules, standing.character),
      how: t('7, plus the successes of Epic Stamina from 4 dots'),
    },
    {
      key: 'woundPenalty',
      label: spell(WOUND_PENALTY),
      value: 0 - woundTerm(rules, standing).value,
      how: t('The worst health level marked, less what Epic Stamina cancels'),
      ...(sheet.wounds && { beside: ['wounds'] }),
    },
    {
      key: 'legendPoints',
      label: spell(LEGEND_POINTS),
      value: legend ** 2,
      how: `${legend} × ${legend}`,
      ...(legend > 0 && { beside: ['legend'] }),
    },
    ...epics(rules, standing),
  ];
}
