import { describe, expect, test } from 'vitest';
import { brigand, hit, lifeOf, notesOf, pass, table, take } from './characters';

/** The sabre takes 5 from a brigand who had `life`. */
const struck = (life, rules = {}) => table({ foes: [brigand({ life })], rules }).play(hit, take);

const deadline = (more) => ({ do: 'deadline', target: 'Brigand', ...more });
const care = { do: 'care', target: 'Brigand' };
const bandage = { do: 'use', by: 'Lysandre', item: 'Bandage', target: 'Brigand' };

describe('coma and death', () => {
  test('a fighter stands at 4 life, is in a coma under 4, and is dead at 0', () => {
    expect([9, 8, 6, 5].map((life) => struck(life).fighter('Brigand'))).toMatchObject([
      { out: false, status: { state: 'conscious' } },
      { out: true, status: { state: 'coma' } },
      { out: true, status: { state: 'coma' } },
      { out: true, status: { state: 'dead' } },
    ]);
  });

  test('the panel asks for the deadline, with 10 turns or coma-deadline filled in', () => {
    const filled = (rules) =>
      struck(8, rules)
        .offers()
        .find(({ command }) => command.do === 'deadline')
        .fields.map(({ value }) => value);
    expect(filled({})).toEqual([10, 'turns']);
    expect(filled({ 'coma-deadline': 4 })).toEqual([4, 'turns']);
  });

  test('without care, the fighter dies when the turns run out', () => {
    const played = struck(8).play(deadline({ time: 3 }), { do: 'wait', turns: 2 });
    expect(notesOf(played, 'Brigand')).toEqual(['Coma turns left: 1']);
    played.play({ do: 'wait' });
    expect([notesOf(played, 'Brigand'), lifeOf(played, 'Brigand')]).toEqual([['Dead'], 0]);
  });

  test('the deadline runs during the fight too', () => {
    const played = table({ foes: [brigand({ life: 8 }), brigand({ name: 'Chef' })] });
    played.play(hit, take, deadline({ time: 2 }), pass, pass);
    expect(lifeOf(played, 'Brigand')).toBe(3);
    expect(played.play(pass).log()).toContain('Brigand dies.');
  });

  test('care in time stops the deadline', () => {
    const played = struck(8).play(deadline({ time: 1 }), care, { do: 'wait', turns: 5 });
    expect(notesOf(played, 'Brigand')).toEqual(['Coma in care']);
  });

  test('a deadline in hours is not counted in turns: the game master says when it is too late', () => {
    const played = struck(8).play(deadline({ time: 2, unit: 'hours' }), { do: 'wait', turns: 5 });
    expect(notesOf(played, 'Brigand')).toEqual(['Coma hours left: 2']);
    expect(notesOf(played.play({ do: 'too-late', target: 'Brigand' }), 'Brigand')).toEqual(['Dead']);
  });

  test('healing to 4 life wakes the fighter, or only in care under coma-ends: in-care', () => {
    expect(struck(8).play(bandage).fighter('Brigand').out).toBe(false);
    const played = struck(8, { 'coma-ends': 'in-care' }).play(bandage);
    expect(played.fighter('Brigand').out).toBe(true);
    expect(played.play(care).fighter('Brigand').out).toBe(false);
  });

  test('neither care nor an item helps the dead', () => {
    expect(struck(5).refusal(care)).toBe('Brigand is not in a coma that waits for care.');
    expect(struck(5).refusal(bandage)).toBe('Brigand is dead.');
  });
});
