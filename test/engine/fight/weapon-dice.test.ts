import { describe, expect, test } from 'vitest';
import { decide } from '../../../src/engine/fight/decide';
import { forecast } from '../../../src/engine/odds/forecast';
import { tacticalCommand } from '../../../src/engine/simulation/automatic';
import { stageOf } from '../../../src/engine/simulation/scenario';
import { forumD100 } from '../../../src/engine/systems/forum-d100';
import { campaignOf } from '../../support/campaign';
import { seat } from '../../support/table';
import { finish } from '../odds/finish';

const SHEETS = {
  'forum-d100': (damage) => `life: 60\nskills: { Épée: 40 }\nweapons: [{ name: Lame, skill: Épée, damage: ${damage} }]`,
  saga: (damage) =>
    `life: 60\nattributes: { Force: 3, Réaction: 2, Encaissement: 2 }\nskills: { Épée: 4 }\nweapons: [{ name: Lame, skill: Épée, damage: ${damage} }]`,
  'saint-seiya': (damage) =>
    `rank: 1\nlife: 600\ncosmos: 0\nactions: 1\ndamage: 10\nattributes: { Vigueur: 9, Agilité: 9 }\nskills: { Armes blanches: 9 }\nweapons: [{ name: Lame, damage: ${damage} }]`,
};

function armedWith(system, damage) {
  return campaignOf({
    'paravent.yaml': `system: ${system}`,
    'a.character.yaml': `name: Ana\n${SHEETS[system](damage)}\n---\nname: Bo\nextends: Ana\nweapons: []\nskills: { Armes blanches: 0, Épée: 0 }`,
    'e.encounter.yaml': 'name: E\nsides: { A: [Ana], B: [Bo] }',
  });
}

describe.each(Object.keys(SHEETS))('In %s, a weapon’s dice', (system) => {
  /** Bo's life after twelve commands of the default tactics, when every die shows `face`. */
  function lifeLeft(damage, face) {
    const { campaign, sheet } = armedWith(system, damage);
    const stage = stageOf({ system, houseRules: {}, entrants: campaign.encounter(sheet('E')).entrants });
    const dice = { roll: (count) => Array(count).fill(face) };
    let { fight } = stage;
    for (let step = 0; step < 12; step++) {
      const fighter = fight.rules.system.fight.waitingFor(fight);
      fight = decide(fight, tacticalCommand(fight, fighter, dice), dice).fight;
    }
    return fight.fighters[1].gauges.life;
  }

  test('count as the number that they show', () => {
    expect(lifeLeft('2d8-1', 3)).toBe(lifeLeft(5, 3));
    expect(lifeLeft('2d8-1', 4)).toBe(lifeLeft(7, 4));
    expect(lifeLeft(5, 3)).toBeLessThan(lifeLeft(2, 3));
  });

  test.each([
    ['1d0', 'formula-fails'],
    ['100000d6', 'formula-fails'],
  ])('are refused as %s', (damage, code) => {
    expect(armedWith(system, damage).findings()).toMatchObject([{ code, text: damage }]);
  });

  test('may stand in a formula, which names only traits that exist', () => {
    expect(armedWith(system, '1d6 + Inconnu').findings()).toMatchObject([{ code: 'unknown-trait', text: 'Inconnu' }]);
  });
});

test('A forecast weighs every face of the dice, and a total under 0 does no damage.', () => {
  const { campaign, sheet } = armedWith('forum-d100', '1d6-2');
  const table = seat(forumD100, { A: [campaign.character(sheet('Ana'))], B: [campaign.character(sheet('Bo'))] });
  const attack = { do: 'attack', by: 'Ana', target: 'Bo', weapon: 'Lame' };
  expect(finish(forecast(table.fight, attack, false)).damage).toBeCloseTo((0.4 * (1 + 2 + 3 + 4)) / 6, 12);
  expect(table.play({ ...attack, dice: [40, 1] }, { do: 'take', by: 'Bo' }).gauges('Bo').life).toBe(60);
});
