import { describe, expect, it } from 'vitest';
import { prepared } from '../../../../src/engine/effects/active';
import { forecast } from '../../../../src/engine/odds/forecast';
import { strikeProspect } from '../../../../src/engine/systems/custom/fight/prospects';
import { folderWith, paravent } from '../../../support/cli';
import { filesIn } from '../../../support/games';
import { inWriting } from '../../../support/tactics';
import { playing, wanted } from './support';

function figures({ fight }, command, ownOnly = false) {
  const work = forecast(fight, command, false, ownOnly);
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

const near = (chance, damage) => ({ chance: expect.closeTo(chance, 9), damage: expect.closeTo(damage, 9) });
const choice = ({ fight }) =>
  inWriting(fight.rules.system.fight.tactics.sensible).choose(fight, fight.rules.system.fight.waitingFor(fight));

describe('the panel and the tactic foresee the same', () => {
  const both = (table, attacker, target) => {
    const { rules } = table.fight;
    const by = table.fighter(attacker);
    const [strike] = prepared(rules, by).profile.strikes;
    return [figures(table, { do: 'attack', target }), strikeProspect(rules, by, strike, table.fighter(target))];
  };

  it('for a d20: eight to nineteen hit for 1d8 + 3, and twenty for 2d8 + 3', () => {
    const table = playing(wanted('donjon'))
      .fight(['Brunehaut'], ['Pillard'])
      .play({ do: 'initiative', dice: [20, 1] });
    const expected = near(13 / 20, (12 * 7.5 + 12) / 20);
    expect(both(table, 'Brunehaut', 'Pillard')).toMatchObject([expected, expected]);
  });

  it('for a d100: eleven faces deal 1d6 + 2, and forty-four 1d6', () => {
    const table = playing(filesIn('examples/enquete')).fight(['Le veilleur'], ['La libraire']);
    table.play({ do: 'initiative' }, { do: 'pass' });
    const expected = near(0.55, 0.11 * 5.5 + 0.44 * 3.5);
    expect(both(table, 'Le veilleur', 'La libraire')).toMatchObject([expected, expected]);
  });
});

describe('an answer', () => {
  const shot = (face) =>
    playing(filesIn('examples/enquete'))
      .fight(['La libraire'], ['Le veilleur'])
      .play({ do: 'initiative' }, { do: 'attack', dice: [40, face] });

  it('has its chance to avoid the blow, and the damage to expect', () => {
    expect(figures(shot(10), { do: 'react', with: 'Esquiver' })).toMatchObject(near(0.25, 7.5));
    expect(figures(shot(10), { do: 'react', with: 'Parer' })).toMatchObject(near(0, 0.55 * 5 + 0.45 * 11));
  });

  it('is the one that should cost least', () => {
    // Against 10 a dodge costs 7.5 and a parry 7.7. Against 9 they cost 6.75 and 6.7.
    expect([10, 9].map((face) => choice(shot(face)).with)).toEqual(['Esquiver', 'Parer']);
  });
});

it('the tactic takes the weapon that is best against that very target', () => {
  const files = {
    ...wanted('donjon'),
    'b.character.yaml': `name: B\nlife: 5\nweapons: [{ name: Masse, dice: 2d6 }, { name: Dague, bonus: 8 }]
---\nname: Roc\nlife: 50\nattributes: { CA: 20 }`,
  };
  const against = (foe) =>
    choice(
      playing(files)
        .fight(['B'], [foe])
        .play({ do: 'initiative', dice: [20, 1] }),
    ).weapon;
  expect(['Pillard', 'Roc'].map(against)).toEqual(['Masse', 'Dague']);
});

it('a player gets the chance of their own roll, unless it would tell the target’s defense', () => {
  const open = playing(wanted('enquete')).fight(['La libraire'], ['Le veilleur']).play({ do: 'initiative' });
  const secret = playing(wanted('donjon'))
    .fight(['Brunehaut'], ['Pillard'])
    .play({ do: 'initiative', dice: [20, 1] });
  expect([open, secret].map((table) => figures(table, { do: 'attack' }, true)?.chance)).toEqual([
    expect.closeTo(0.4, 9),
    undefined,
  ]);
});

it.each([
  ['damage: weapon.dice + weapon.plus', 'damage: weapon.dice / target.armor.bonus', 'divides by zero'],
  ['1d20 + weapon.bonus', '(Force * 100)d6 + weapon.bonus', '500 at most'],
])('the simulator stops on %j as %j, and does not count fights in which nobody strikes', async (before, after, why) => {
  const files = wanted('donjon');
  const cwd = folderWith({ ...files, 'donjon.game.yaml': files['donjon.game.yaml'].replace(before, after) });
  const ran = await paravent(['simulate', 'gue.encounter.yaml', '--seed', '1', '--runs', '20'], { cwd });
  expect(ran).toMatchObject({ status: 1, stderr: expect.stringContaining(why) });
});
