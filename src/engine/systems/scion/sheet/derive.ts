import { t, translate } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import type { Ruleset } from '../../../ruleset';
import type { CharacterState } from '../../../sheet/state';
import type { Derived } from '../../../system';
import type { Scion } from '../game';
import { dodgeDv, parryDv, soakOf } from './defense';
import { epicDots, epicEntries, epicTerm } from './epic';
import { describeFigure, type Figure } from './figure';
import { healthLevels, WOUND_PENALTY, woundTerm } from './health';
import { LEGEND_POINTS, legendOf } from './stats';

function worked(key: string, label: string, figure: Figure): Derived {
  return { key, label, value: figure.value, how: describeFigure(figure) };
}

function defenses(rules: Ruleset<Scion>, state: CharacterState<Scion>): Derived[] {
  const dodge = worked('dodgeDv', t('Dodge DV'), dodgeDv(rules, state));
  const parry = parryDv(rules, state);
  const bareHanded = parry.halved.some(({ label, unit }) => unit === 'bonus' && typeof label !== 'string');
  const wounded = woundTerm(rules, state).value < 0 && { rule: 'wounds-lower-dv' };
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

function soaks(rules: Ruleset<Scion>, state: CharacterState<Scion>): Derived[] {
  const beside = [state.character.armor ? 'armor' : 'attributes'];
  const lethal = soakOf(rules, state, { type: 'lethal' });
  const rounded = lethal.halved.some(({ value }) => value % 2 === 1) && { rule: 'half-rounding' };
  return [
    { ...worked('soak.bashing', t('Bashing soak'), soakOf(rules, state, { type: 'bashing' })), beside },
    { ...worked('soak.lethal', t('Lethal soak'), lethal), beside, ...rounded },
    { ...worked('soak.aggravated', t('Aggravated soak'), soakOf(rules, state, { type: 'aggravated' })), beside },
  ];
}

export function epicSuccessesKey(attribute: string): string {
  return `epicSuccesses.${attribute.replaceAll('.', ' ')}`;
}

function epics(rules: Ruleset<Scion>, { character }: CharacterState<Scion>): Derived[] {
  return epicEntries(character).map(([name]) => {
    const key = rules.prepare(character).traitKey(name);
    const { label, value } = epicTerm(rules, character, key);
    return {
      key: epicSuccessesKey(key),
      label: t('{epic} {dots}: successes', {
        epic: translate(label),
        dots: '●'.repeat(epicDots(rules, character, key)),
      }),
      value,
      how: t('Added to the rolls of {name}', { name }),
      beside: ['epic', name],
    };
  });
}

export function derive(rules: Ruleset<Scion>, state: CharacterState<Scion>): Derived[] {
  const { sheet } = state.character;
  const legend = legendOf(prepared(rules, state));
  return [
    ...defenses(rules, state),
    ...soaks(rules, state),
    {
      key: 'healthLevels',
      label: t('Health levels'),
      value: healthLevels(rules, state.character),
      how: t('7, plus the successes of Epic Stamina from 4 dots'),
    },
    {
      key: 'woundPenalty',
      label: translate(WOUND_PENALTY),
      value: 0 - woundTerm(rules, state).value,
      how: t('The worst health level marked, less what Epic Stamina cancels'),
      ...(sheet.wounds && { beside: ['wounds'] }),
    },
    {
      key: 'legendPoints',
      label: translate(LEGEND_POINTS),
      value: legend ** 2,
      how: `${legend} × ${legend}`,
      ...(legend > 0 && { beside: ['legend'] }),
    },
    ...epics(rules, state),
  ];
}
