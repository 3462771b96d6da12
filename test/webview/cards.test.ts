import { describe, expect, it } from 'vitest';
import { aimedEdits } from '../../webview/fight/aim';
import { bySide } from '../../webview/fight/sides';

const hero = (id, name) => ({ id, name, side: 0, out: false });
const guard = (number, out = false) => ({
  id: 10 + number,
  name: `Garde ${number}`,
  side: 1,
  out,
  copy: { of: 'Garde', number },
});
const party = [hero(0, 'Ana'), hero(1, 'Bob')];

describe('the cards of a side', () => {
  const gathered = (...guards) => {
    const { units, fallen } = bySide([...party, ...guards])[1];
    return [units.map(({ copiesOf, cards }) => [copiesOf, cards.length]), fallen.map(({ name }) => name)];
  };

  it('keep copies together and the fallen apart', () => {
    expect(gathered(guard(1), guard(2, true), guard(3))).toEqual([[['Garde', 2]], ['Garde 2']]);
  });

  it('leave the last copy that stands on its own', () => {
    expect(gathered(guard(1, true), guard(2, true), guard(3))).toEqual([[[undefined, 1]], ['Garde 1', 'Garde 2']]);
  });

  it('are all whole among four fighters', () => {
    expect(gathered(guard(1), guard(2, true))).toEqual([
      [
        [undefined, 1],
        [undefined, 1],
      ],
      [],
    ]);
  });
});

describe('a click on a card', () => {
  const cards = [...party, guard(1), guard(2), guard(3)];
  const options = cards
    .slice(1)
    .map(({ id, name }) => ({ value: name, fighter: id, ...(id === 13 && { refusal: 'Too far.' }) }));
  const aimed = (type, value, ...ids) =>
    aimedEdits({ fighter: 0, fields: [{ key: 'target', type, value, options }] }, ids, cards);

  it('aims an attack at an opponent within reach, and never at an ally', () => {
    expect([12, 13, 1].map((id) => aimed('choice', 'Garde 1', id))).toEqual([
      { target: 'Garde 2' },
      undefined,
      undefined,
    ]);
  });

  it('aims a cure at an ally alone', () => {
    expect([1, 11].map((id) => aimed('choice', 'Bob', id))).toEqual([{ target: 'Bob' }, undefined]);
  });

  it('gives a technique several targets', () => {
    expect(aimed('choices', ['Garde 1'], 11, 12)).toEqual({ target: ['Garde 1', 'Garde 2'] });
  });
});
