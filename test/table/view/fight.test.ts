import { describe, expect, it } from 'vitest';
import { offers } from '../../../src/engine/fight/decide';
import { Ruleset } from '../../../src/engine/ruleset';
import { saga } from '../../../src/engine/systems/saga';
import { saintSeiya } from '../../../src/engine/systems/saint-seiya';
import { scion } from '../../../src/engine/systems/scion';
import { Journal } from '../../../src/table/journal/journal';
import { commandsTakingChanges } from '../../../src/table/view/changes';
import { fightView } from '../../../src/table/view/fight';
import { gmOffers } from '../../../src/table/view/gm-offers';
import { LogFeed } from '../../../src/table/view/log';
import { project } from '../../../src/table/viewer/projection';
import { GAME_MASTER } from '../../../src/table/viewer/viewer';
import { setLanguage } from '../../../src/text/translate';
import { bran, ilan } from '../../engine/systems/saga/characters';
import { aethys, morvax } from '../../engine/systems/saint-seiya/characters';
import { brute, maelle } from '../../engine/systems/scion/characters';
import { entrantsOf, sourceOf } from '../../support/table';
import { journalOf, setting } from './support';

const viewOf = (journal, source) => fightView({ journal }, project(journal, GAME_MASTER), source, setting);

function duel() {
  const played = journalOf(saintSeiya, { Heroes: [aethys()], Foes: [morvax()] });
  played.play(
    { do: 'initiative', dice: [7, 4, 6, 5] },
    { do: 'raise', by: 'Aethys', rank: 4, cosmos: 10 },
    { do: 'no-raises' },
  );
  const lines = () => project(played.journal, GAME_MASTER);
  return { ...played, lines, view: (source = played.source) => viewOf(played.journal, source) };
}

describe('the view of a fight', () => {
  it('still has every card when a house rule fails for one fighter', () => {
    const entrants = entrantsOf({ Heroes: [ilan()], Foes: [bran({ attributes: { Force: 2 } })] });
    const journal = Journal.start('', new Ruleset(saga, { defense: '40 / Stress' }), entrants);
    expect(viewOf(journal).fighters.map(({ details }) => details.notes[0])).toMatchObject([
      { label: 'Defense', value: '10' },
      { label: 'A house rule fails', how: expect.stringContaining('“defense” fails for Bran') },
    ]);
  });

  it('says whose action it is, with its gauges and what is left under its cap', () => {
    const { heading, fighters } = duel().view();
    expect(heading).toBe('Turn 1');
    expect(fighters.map(({ name, side, awaited }) => [name, side, awaited])).toEqual([
      ['Aethys', 0, true],
      ['Morvax', 1, false],
    ]);
    expect(fighters[0].details.gauges.map(({ value, max }) => [value, max])).toEqual([
      [400, 400],
      [218, 228],
    ]);
    expect(fighters[0].details.notes.map(({ value }) => value).join()).toContain('40');
  });

  it('shows an effect with its modifier and what is left of it', () => {
    const { play, view } = duel();
    play({ do: 'effect', target: 'Morvax', name: 'Aveuglé', value: -5, turns: 2, to: 'attack' });
    expect(view().fighters[1].details.effects).toEqual([
      { name: 'Aveuglé', terms: '−5 to attacks · Turns left: 2', harmful: true },
    ]);
  });

  it('keeps the color of each side when the table is reordered', () => {
    const { play, view } = duel();
    play({ do: 'reorder', target: 'Morvax', place: 1 });
    expect(view().fighters.map(({ name, side }) => [name, side])).toEqual([
      ['Morvax', 1],
      ['Aethys', 0],
    ]);
  });

  it('draws health boxes in place of the wound counts', () => {
    const { journal, source } = journalOf(scion, { Heroes: [maelle()], Foes: [brute()] });
    const { track, gauges } = viewOf(journal, source).fighters[1].details;
    expect(track).toHaveLength(7);
    expect(gauges.map(({ kind }) => kind)).not.toContain('wounds');
  });

  it('names what undo and redo would do', () => {
    const { journal, view } = duel();
    journal.undo();
    expect(view()).toMatchObject({ undo: 'Raise', redo: 'No raises', step: 2, steps: 3 });
  });

  it('lists the rolls that can be overruled', () => {
    const { play, view } = duel();
    play({ do: 'attack' }, { do: 'take', dice: [3] });
    expect(view().lastRolls).toEqual([
      { text: 'Aethys, Attack: 14 vs 15: failure by 1', total: 14, success: false, overruled: false },
    ]);
  });

  it('names the winner', () => {
    const { play, view } = duel();
    play({ do: 'damage', target: 'Morvax', amount: 480 });
    expect(view()).toMatchObject({ over: true, prompt: 'The fight is over. Winner: Heroes.' });
  });

  it("gives the game master's commands for one fighter and for the table", () => {
    const { journal, source } = duel();
    const gm = gmOffers(journal.fight, source, 1);
    expect(gm[0].command).toEqual({ do: 'damage', target: 'Morvax' });
    expect(new Set(gm.map(({ fighter }) => fighter))).toEqual(new Set([1, null]));
    expect(gm.map(({ command }) => command.do)).toEqual(
      expect.arrayContaining(['damage', 'effect', 'remove', 'note', 'add']),
    );
  });

  it('tells of changed sheets and house rules until they are taken in', () => {
    const { journal, view, dice } = duel();
    const source = sourceOf([aethys(), morvax({ life: 600 })], { 'combat-difficulty': 12 });
    expect(view().changes).toBeNull();
    expect(view(source).changes).toBe('Changed outside the fight: Morvax, the house rules.');
    for (const command of commandsTakingChanges(journal.fight, source)) journal.play(command, { dice, source });
    expect(view(source).changes).toBeNull();
    expect(view(source).fighters[1].details.gauges[0].max).toBe(600);
  });

  it('sees a sheet change after it was found equal to a copy', () => {
    const { view } = duel();
    const same = sourceOf([aethys(), morvax()]);
    expect([view(same).changes, view(same).changes]).toEqual([null, null]);
    const edited = sourceOf([aethys(), morvax({ life: 600 })]);
    const told = 'Changed outside the fight: Morvax.';
    expect([view(edited).changes, view(edited).changes]).toEqual([told, told]);
  });

  it('draws the same state again in another language, with the offers that the engine makes', () => {
    const { journal, source, view } = duel();
    const english = view();
    setLanguage('fr');
    expect(view().fighters[0].details).not.toEqual(english.fighters[0].details);
    expect(view().offers).not.toEqual(english.offers);
    expect(view().offers).toEqual(offers(journal.fight, { source }));
  });
});

describe('the patch of the log', () => {
  it('holds only the new command, with its outcome and its defaults', () => {
    const { play, lines } = duel();
    const feed = new LogFeed();
    feed.patch(lines());
    play({ do: 'check', by: 'Aethys', roll: 'Vigueur vs 15', dice: [10, 7] });
    expect(feed.patch(lines())).toMatchObject({
      keep: 4,
      entries: [{ lines: [{ success: true, breakdown: 'd10 [10, 7] + Vigueur 5' }] }],
    });
    expect(
      new LogFeed()
        .patch(lines())
        .entries.flatMap((entry) => entry.lines)
        .flatMap(({ defaults = [] }) => defaults),
    ).toContain('initiative');
  });

  it('only cuts the end after an undo', () => {
    const { journal, lines } = duel();
    const feed = new LogFeed();
    feed.patch(lines());
    journal.undo();
    expect(feed.patch(lines())).toEqual({ keep: new LogFeed().patch(lines()).entries.length, entries: [] });
  });

  it('marks the lines of a secret command for the game master', () => {
    const { play, journal } = duel();
    play({ do: 'note', text: 'Un piège.', secret: true });
    expect(new LogFeed().patch(project(journal, GAME_MASTER)).entries.at(-1).lines).toEqual([
      { kind: 'fact', text: 'Note: Un piège.', secret: true },
    ]);
  });
});
