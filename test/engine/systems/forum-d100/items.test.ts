import { describe, expect, test } from 'vitest';
import { brigand, effectsOf, hit, lifeOf, lysandre, pass, table, take } from './characters';

const bandage = { do: 'use', item: 'Bandage' };
const wounded = (current) => table({ heroes: [lysandre({ life: { max: 20, current } })] });

describe('an item', () => {
  test('a bandage heals up to the maximum, takes the turn and is used up', () => {
    const played = wounded(15).play(bandage);
    expect(played.gauges('Lysandre')).toMatchObject({ life: 18, 'item:Bandage': 1 });
    played.play(pass, bandage, pass);
    expect(lifeOf(played, 'Lysandre')).toBe(20);
    expect(played.refusal(bandage)).toBe('Lysandre has no Bandage left.');
  });

  test('its count is kept where the sheet writes it, and is 1 when left out', () => {
    expect(table().fighter('Lysandre').meters.slice(1, 3)).toMatchObject([
      { kind: 'item', initial: 2, path: ['items', 0, 'count'] },
      { kind: 'item', initial: 1, path: ['items', 1, 'count'] },
    ]);
  });

  test('an implant gives its bonus to the next roll that it is for', () => {
    const played = table().play({ do: 'use', item: 'Implant' }, hit, { do: 'dodge', dice: [99] }, hit, take, pass, hit);
    expect(played.rolls().map(({ difficulty }) => difficulty)).toEqual([55, 40, 80, 65]);
  });

  test('it may heal by dice and give a list of effects, or be a name alone', () => {
    const effect = [
      { name: 'Vigueur', value: 2, to: 'damage' },
      { name: 'Ivresse', value: -5 },
    ];
    const items = [{ name: 'Gnôle', heals: '1d4', effect }, 'Lettre'];
    const played = table({ heroes: [lysandre({ life: { max: 20, current: 10 }, items })] });
    played.play({ do: 'use', item: 'Gnôle', dice: [3] }, pass, hit, take, pass, { do: 'use', item: 'Lettre' });
    expect(played.gauges('Lysandre')).toEqual({ life: 13, 'item:Gnôle': 0, 'item:Lettre': 0 });
    expect([played.rolls()[1].difficulty, lifeOf(played, 'Brigand')]).toEqual([60, 30 - (7 + 2 - 2)]);
  });

  test('a potion can end psychic penalties', () => {
    const foes = [brigand({ items: [{ name: 'Sels', cures: 'psychic' }] })];
    const played = table({ foes }).play({ ...hit, technique: 'Vertige' }, take, { do: 'use' });
    expect(effectsOf(played, 'Brigand')).toEqual([]);
  });

  test('it is used on someone else at melee reach only, or anywhere under item-reach: any', () => {
    const heroes = [lysandre(), { character: brigand({ name: 'Ami' }), position: -1 }];
    const refusal = (rules) => table({ heroes, rules }).refusal({ ...bandage, target: 'Ami' });
    expect(refusal({})).toMatch(/^Ami is not at melee reach/);
    expect(refusal({ 'item-reach': 'any' })).toBeUndefined();
  });

  test('after the fight, items are used with no turn to wait for', () => {
    const played = wounded(10).play({ do: 'remove', target: 'Brigand' }, bandage, bandage);
    expect(lifeOf(played, 'Lysandre')).toBe(16);
  });
});
