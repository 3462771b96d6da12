import { describe, expect, test } from 'vitest';
import { forecast } from '../../../../src/engine/odds/forecast';
import { chanceOf } from '../../../../src/engine/odds/odds';
import { characterState } from '../../../../src/engine/sheet/meters';
import { planSheetRoll } from '../../../../src/engine/sheet/sheet-roll';
import { scion } from '../../../../src/engine/systems/scion';
import { campaignOf } from '../../../support/campaign';
import { finish } from '../../odds/finish';
import { battle, bolt, diceOf, faces, maelle, onSheet } from './characters';

const virtuous = (changes = {}) => maelle({ virtues: { Courage: 3, Endurance: 2, Loyauté: 1 }, ...changes });
const fighting = (changes = {}) => battle({ heroes: [virtuous(changes)] });

describe('A Virtue in a fight', () => {
  test('adds its rating in dice for a Willpower point, in place of the success', () => {
    const played = fighting().play(
      { do: 'attack', virtue: 'Courage', willpower: true },
      { do: 'dodge', dice: faces(9 + 3) },
    );
    expect(played.rolls().at(-1).total).toBe(0);
    expect(played.gauges('Maëlle')).toMatchObject({ willpower: 5, 'virtue:Courage': 2, 'virtue:Endurance': 2 });
    expect(played.log()).toContain('Maëlle channels Courage: +3d.');
  });

  test('keeps its whole rating when only one use is left, and its dice in a reroll', () => {
    const played = fighting({ virtues: { Courage: { max: 3, current: 1 } } }).play(
      { do: 'miscellaneous', roll: 'Force', virtue: 'courage', dice: faces(6) },
      { do: 'reroll', dice: faces(6, 1) },
    );
    expect(diceOf(played.rolls().at(-1))).toBe(3 + 3);
  });

  test('is refused once it is used up, with no Willpower, and on an action with no roll', () => {
    const usedUp = fighting({ virtues: { Courage: { max: 3, current: 0 } } });
    expect(usedUp.refusal({ do: 'attack', virtue: 'Courage' })).toContain('has used up Courage');
    const weary = fighting({ willpower: { max: 6, current: 0 } });
    expect(weary.refusal({ do: 'attack', virtue: 'Courage' })).toBe('Willpower: this takes 1, and only 0 is left.');
    expect(fighting().refusal({ do: 'miscellaneous', virtue: 'Courage' })).toContain('has no roll');
  });

  test('is a field of the offer, and counts in the forecast', () => {
    const played = fighting();
    const { fields } = played.offers().find(({ command }) => command.do === 'attack');
    const labels = fields.find(({ key }) => key === 'virtue').options.map(({ label }) => label);
    expect(labels).toEqual(['Courage +3d', 'Endurance +2d', 'Loyauté +1d']);
    const command = { do: 'miscellaneous', by: 'Maëlle', roll: 'Force', virtue: 'Endurance' };
    expect(finish(forecast(played.fight, command, false)).chance).toBeCloseTo(1 - 0.6 ** 5, 12);
  });
});

describe('A Virtue in a roll from the sheet', () => {
  const plan = (boosts) => planSheetRoll(...onSheet(virtuous()), { expression: 'Force vs 1', boosts });

  test('adds its dice, and spends one use and one Willpower point', () => {
    const planned = plan({ loyaute: 1 });
    expect(chanceOf(planned.check)).toBeCloseTo(1 - 0.6 ** 4, 12);
    expect(planned.spent({ success: false })).toEqual({ 'virtue:Loyauté': 1, willpower: 1 });
  });

  test('goes with neither the success of Willpower nor another Virtue', () => {
    expect(() => plan({ willpower: 1, Courage: 1 })).toThrow('Willpower or Courage, and not both');
    expect(() => plan({ Endurance: 1, Courage: 1 })).toThrow('not both');
  });
});

describe('The Virtues of a sheet', () => {
  const sheet = (more) => `system: scion\nname: Ida\nattributes: { Force: 2 }\n${more}`;

  test('are rated from 1 to 5', () => {
    const { library } = campaignOf({ 'ida.character.yaml': sheet('virtues: { Courage: 6, Ordre: { current: 1 } }') });
    const rated = expect.stringContaining('rated from 1 to 5');
    expect(library.findings('/campaign/ida.character.yaml').map(({ message }) => message)).toEqual([rated, rated]);
  });

  test('pass down through `extends` with all their uses', () => {
    const text = sheet('virtues: { Courage: { max: 3, current: 1 } }\n---\nsystem: scion\nname: Eva\nextends: Ida');
    const { campaign } = campaignOf({ 'ida.character.yaml': text });
    const { gauges } = characterState(campaign.rules('scion'), campaign.characterSource('scion').named('Eva'));
    expect(gauges['virtue:Courage']).toBe(3);
  });
});

test('A power is described with its kind and level', () => {
  const [rules] = onSheet(maelle());
  expect(scion.describeTechnique(rules, { ...bolt, kind: 'boon', level: 2 })).toMatch(/^Boon ●● · Attack/);
});
