import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../src/engine/dice/dice';
import { Ruleset } from '../../../src/engine/ruleset';
import { saintSeiya } from '../../../src/engine/systems/saint-seiya';
import { makeRolls } from '../../../src/table/rolls/prepared-roll';
import { rollsView } from '../../../src/table/view/rolls';
import { aethys, morvax } from '../../engine/systems/saint-seiya/characters';

const rules = new Ruleset(saintSeiya);
const vigor = (character, boosts = {}) => ({ by: { rules, character }, roll: { expression: 'Vigueur vs 10', boosts } });

function logged(minute, asked, faces) {
  return {
    id: `at ${minute}`,
    at: new Date(minute * 60_000).toISOString(),
    rolls: makeRolls(asked, faces, seededDice(1)),
  };
}

describe('the view of the rolls outside a fight', () => {
  it('tells both rolls of an opposed check, its verdict and what is still to be paid', () => {
    const entry = logged(1, [vigor(aethys(), { cosmos: 4 }), vigor(morvax())], [5, 1]);
    const [view] = rollsView(['a'], () => [entry]);
    expect(view.lines.map(({ success }) => success)).toEqual([true, false, undefined]);
    expect(view.lines[2].text).toBe('Aethys wins by 4.');
    expect(view).toMatchObject({ spent: 'Spent: Cosmos −4', pending: true });
  });

  it('merges the logs of several campaigns by time', () => {
    const logs = { a: [1, 3], b: [2] };
    const views = rollsView(['a', 'b'], (root) => logs[root].map((minute) => logged(minute, [vigor(aethys())], [5])));
    expect(views.map(({ campaign }) => campaign)).toEqual(['a', 'b', 'a']);
  });

  it('keeps the last 200 rolls, and any older one whose spending waits', () => {
    const log = Array.from({ length: 203 }, (_, minute) =>
      logged(minute, [vigor(aethys(), { cosmos: minute === 1 ? 2 : 0 })], [5]),
    );
    const ids = rollsView(['a'], () => log).map(({ id }) => id);
    expect([ids.length, ...ids.slice(0, 2)]).toEqual([201, 'at 1', 'at 3']);
  });
});
