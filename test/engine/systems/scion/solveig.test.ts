import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { scion } from '../../../../src/engine/systems/scion';
import { campaignOf } from '../../../support/campaign';
import { brute, defaultsMarked, derived, diceOf, faces, onSheet, placeOf, wounds } from './characters';
import { effectsOn, WAYS } from './ways';

const FOLDER = 'test/fixtures/wanted/scion';
const files = Object.fromEntries(readdirSync(FOLDER).map((name) => [name, readFileSync(`${FOLDER}/${name}`, 'utf8')]));
const loaded = campaignOf(files);
const solveig = loaded.campaign.characterSource('scion').named('Solveig');

test('Her campaign has no finding', () => {
  expect(Object.keys(files).flatMap((name) => loaded.library.findings(`/campaign/${name}`))).toEqual([]);
});

test('Her powers are described with their kind and level', () => {
  const [rules, state] = onSheet(solveig);
  const [flesh, wind, gaze, bracelet] = solveig.techniques.map((power) => scion.describeTechnique(rules, power, state));
  expect(flesh).toBe('Knack · Miscellaneous action · 1 Legend · heals 1 · Speed 5');
  expect(wind).toBe('Boon ● · Passive');
  expect(gaze).toBe(
    'Knack · Attack · 1 Legend · Apparence + Présence · resisted by Volonté + Intégrité + Légende, Cloué (cannot act, ticks: 5) · Speed 5',
  );
  expect(bracelet).toBe('Birthright ●● · Passive · +1 to soak');
});

test("Bracelet d'orage adds 1 to each soak", () => {
  // Stamina 4, or half of it, and 2 Epic successes. Against aggravated damage, the 2 Epic dots alone.
  expect(derived(solveig)).toMatchObject({ 'soak.bashing': 7, 'soak.lethal': 5, 'soak.aggravated': 3 });
});

describe.each(WAYS)('Solveig, %s', (_way, battle) => {
  const fight = (places = [0, 2]) => battle({ heroes: [solveig], foes: [brute({ willpower: 3 })], places });
  const gaze = { do: 'technique', by: 'Solveig', technique: 'Regard qui cloue', target: 'Brute' };

  test('closes one wound with Chair vaillante, for a Legend point and a Speed of 5', () => {
    const played = fight().play(
      { do: 'damage', target: 'Solveig', amount: 3 },
      { do: 'technique', technique: 'Chair vaillante' },
    );
    expect([wounds(played, 'Solveig'), played.gauges('Solveig')['legend-points']]).toEqual([[0, 2, 0], 15]);
    expect(placeOf(played, 'Solveig')).toBe(5 - 2);
  });

  test("never plays Pas du vent or Bracelet d'orage, and the bracelet soaks", () => {
    const rows = fight()
      .offers()
      .filter(({ command }) => command.do === 'technique');
    expect(rows.map(({ variant }) => variant)).toEqual(['Chair vaillante (1 Legend)', 'Regard qui cloue (1 Legend)']);
    expect(rows[0].description).toContain('Referme une blessure.');
    expect(fight().refusal({ do: 'technique', technique: 'Pas du vent' })).toContain('cannot be “Pas du vent”');
    // Her Dodge DV is (3 + 3 + 4) / 2 + 1. The club then rolls 4 + 4 + 1 dice.
    const played = fight([2, 0]).play({ do: 'attack' }, { do: 'dodge', dice: [...faces(6, 7), ...faces(9, 9)] });
    expect(wounds(played, 'Solveig')).toEqual([9 - 7, 0, 0]);
  });

  test('nails the brute for 5 ticks with Regard qui cloue, and rolls no damage', () => {
    // Her Appearance gives 3 dice. His Willpower of 3 gives a DV of 2.
    const played = fight().play(gaze, { do: 'resist', dice: faces(3, 3) });
    expect(played.rolls().slice(2)).toMatchObject([{ difficulty: 3, success: true }]);
    expect(diceOf(played.rolls()[2])).toBe(3);
    expect(defaultsMarked(played)).toContain('resistance-dv');
    expect([wounds(played, 'Brute'), effectsOn(played, 'Brute')]).toEqual([[0, 0, 0], ['Cloué']]);

    expect([played.fight.turn, played.waitingFor()]).toEqual([3, 'Brute']);
    expect(played.refusal({ do: 'attack' })).toBe('Cloué keeps Brute from attacking.');
    expect(played.refusal({ do: 'guard' })).toBe('Cloué keeps Brute from acting.');
    // He could not act on tick 1, so its five ticks are 2 to 6.
    played.play({ do: 'wait' });
    expect([played.fight.turn, effectsOn(played, 'Brute')]).toEqual([6, ['Cloué']]);
    played.play({ do: 'dash' });
    expect([played.fight.turn, placeOf(played, 'Brute'), effectsOn(played, 'Brute')]).toEqual([7, 0, []]);
  });

  test('pays for a gaze that is resisted, and that can be neither dodged nor parried', () => {
    const played = fight().play(gaze);
    expect(played.offers().map(({ label, variant }) => `${label} ${variant}`)).toEqual(['Resist DV 2']);
    for (const defense of ['dodge', 'parry']) expect(played.refusal({ do: defense })).toContain('only defense');
    played.play({ do: 'resist', dice: faces(3, 2) }, { do: 'accept' });
    expect([effectsOn(played, 'Brute'), played.gauges('Solveig')['legend-points']]).toEqual([[], 15]);
  });

  test('channels Courage into her gaze', () => {
    const played = fight().play({ ...gaze, virtue: 'Courage' }, { do: 'resist', dice: faces(3 + 3, 3) });
    expect(played.gauges('Solveig')).toMatchObject({ willpower: 5, 'virtue:Courage': 2 });
  });
});
