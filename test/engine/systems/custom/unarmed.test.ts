import { afterEach, expect, it } from 'vitest';
import { playersOffers } from '../../../../src/engine/fight/decide';
import { playersFightView } from '../../../../src/table/view/players';
import { project } from '../../../../src/table/viewer/projection';
import { EVERY_PLAYER } from '../../../../src/table/viewer/viewer';
import { inLanguage, setLanguage } from '../../../../src/text/translate';
import { tableWith } from '../../../support/session';

const FILES = {
  'paravent.yaml': 'system: g',
  'g.game.yaml': `id: g
weapon: { bonus: 2 }
fight:
  attack: { roll: 1d6 + weapon.bonus, outcomes: [{ name: Hit, damage: 1 }] }`,
  'a.character.yaml': '[{ name: Ana, player: A, life: 9 }, { name: Foe, life: 9 }]',
  'e.encounter.yaml': 'name: E\nsides: { Heroes: [Ana], Foes: [Foe] }',
};

afterEach(() => setLanguage('en'));

it.each(['en', 'fr'])(
  '“weapon: Unarmed” plays on a host that speaks %s, and each reader has their own word',
  async (host) => {
    setLanguage(host);
    const table = await tableWith(FILES);
    await table.start();
    const { journal } = table.session.fights.onTable;
    const words = (show) =>
      ['en', 'fr'].map((spoken) => [
        ...new Set(JSON.stringify(inLanguage(spoken, show)).match(/Unarmed|À mains nues/g)),
      ]);
    const eachTheirOwn = [['Unarmed'], ['À mains nues']];
    // The command holds the script's name, and is not shown.
    expect(words(() => playersOffers(journal.fight, 0).map(({ variant, fields }) => [variant, fields]))).toEqual(
      eachTheirOwn,
    );

    await table.panel.play({ do: 'attack', weapon: 'Unarmed', dice: [3] });
    expect(words(() => playersFightView(project(journal, EVERY_PLAYER)).log)).toEqual(eachTheirOwn);
  },
);
