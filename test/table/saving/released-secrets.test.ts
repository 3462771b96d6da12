import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { fightPage } from '../../../src/table/export/fight-page';
import { readFight, writeFight } from '../../../src/table/saving/fight-file';
import { playersFightView } from '../../../src/table/view/players';
import { project } from '../../../src/table/viewer/projection';
import { EVERY_PLAYER, GAME_MASTER } from '../../../src/table/viewer/viewer';
import { means, told } from '../../support/journal';

// The first release saved these files, with no mark on what a secret command created. Never regenerate them.
const opened = (system) => readFight(readFileSync(`test/fixtures/secrets/${system}.fight.jsonl`));

function seenBy(journal, viewer) {
  const seen = project(journal, viewer);
  return JSON.stringify([playersFightView(seen), fightPage(seen, 'fight')]);
}

it.each([
  [
    'saint-seiya',
    ['Maudit', 'Marqué', 'Pluie de Plumes', 'with 7 Cosmos', 'Aethys, Cosmos'],
    ['Béni', 'Morvax, Parry'],
  ],
  ['saga', ['Trahir', 'Empoisonner'], ['Veiller']],
])('keeps the secrets of a released fight of %s from the players', (system, secrets, open) => {
  const { journal } = opened(system);
  const heldBy = (viewer) => [...secrets, ...open].filter((text) => seenBy(journal, viewer).includes(text));
  expect([heldBy(GAME_MASTER), heldBy(EVERY_PLAYER)]).toEqual([[...secrets, ...open], open]);
});

it('keeps the roll of a secret attack that was waiting, once it is played on, saved and read again', () => {
  const file = opened('saint-seiya');
  file.journal.play({ do: 'take' }, means());
  const { journal } = readFight(writeFight(file));
  const rolls = (viewer) => told(journal, viewer).filter((text) => text.startsWith('Aethys, Attack')).length;
  expect([rolls(GAME_MASTER), rolls(EVERY_PLAYER)]).toEqual([1, 0]);
});
