import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Refusal } from '../../../src/engine/refusal';
import { forumD100 } from '../../../src/engine/systems/forum-d100';
import { saga } from '../../../src/engine/systems/saga';
import { saintSeiya } from '../../../src/engine/systems/saint-seiya';
import { scion } from '../../../src/engine/systems/scion';
import { playersFightView, playersRestView, usualPlayersSide } from '../../../src/table/view/players';
import { brigand, lysandre } from '../../engine/systems/forum-d100/characters';
import { bran, ilan } from '../../engine/systems/saga/characters';
import { aethys, morvax } from '../../engine/systems/saint-seiya/characters';
import { brute, maelle } from '../../engine/systems/scion/characters';
import { anyCommand } from '../../support/invariants';
import { journalOf } from './support';

const lurker = (foe) => ({ character: foe({ name: 'Zzyzx' }), hidden: true });

function duel(more = {}) {
  const played = journalOf(saintSeiya, { Heroes: [aethys()], Foes: [morvax()], ...more });
  const view = (side = 'Heroes') => playersFightView(played.journal, side);
  return { ...played, view, json: () => JSON.stringify(view()), log: () => view().log.flat() };
}

describe("the players' view of a fight", () => {
  it("gives their own side's gauges, and for an opponent a rough state and no number", () => {
    const { play, view, json } = duel();
    play({ do: 'damage', target: 'Morvax', amount: 289 }, { do: 'damage', target: 'Aethys', amount: 50 });
    const [own, foe] = view().fight.fighters;
    expect(own.details.gauges[0]).toMatchObject({ value: 350, max: 400 });
    expect(foe).toMatchObject({ name: 'Morvax', state: { label: 'Badly hurt' } });
    expect(foe.details).toBeUndefined();
    expect(json()).toContain('400 → 350');
    expect(json()).not.toMatch(/480|191|180/);
  });

  it.each([
    [1, 'Hurt'],
    [240, 'Badly hurt'],
    [360, 'Barely standing'],
    [480, 'Out of the fight'],
  ])('calls an opponent who lost %i of 480 life “%s”', (amount, label) => {
    const { play, view } = duel();
    expect(view().fight.fighters[1].state.label).toBe('Unhurt');
    play({ do: 'damage', target: 'Morvax', amount });
    expect(view().fight.fighters[1].state.label).toBe(label);
  });

  it("tells an opponent's roll without its terms", () => {
    const { play, log } = duel();
    play(
      { do: 'check', by: 'Morvax', roll: 'Vigueur', dice: [3] },
      { do: 'check', by: 'Aethys', roll: 'Vigueur', dice: [3] },
    );
    expect(log().slice(-2)).toEqual([
      { kind: 'roll', text: 'Morvax, Vigueur: 10' },
      { kind: 'roll', text: 'Aethys, Vigueur: 8', breakdown: 'd10 [3] + Vigueur 5' },
    ]);
  });

  it('leaves out a secret roll', () => {
    const { play, json } = duel();
    const before = json();
    play({ do: 'check', by: 'Aethys', roll: 'Psychisme', secret: true });
    expect(json()).toBe(before);
  });

  it('waits for the game master while the fight waits for a hidden fighter', () => {
    const { play, view } = duel({ Shadows: [lurker(morvax)] });
    play({ do: 'initiative', dice: [1, 2, 3, 4, 9, 8] }, { do: 'no-raises' });
    expect(view().fight).toMatchObject({ prompt: 'Waiting for the game master.', sides: ['Heroes', 'Foes'] });
  });

  it('leaves out a note or an effect that names a hidden fighter, until it is revealed', () => {
    const { play, json } = duel({ Shadows: [lurker(morvax)] });
    play({ do: 'note', text: 'ZZYZX, lui, attend.' }, { do: 'effect', target: 'Aethys', name: 'Marque de Zzyzx' });
    expect(json()).not.toMatch(/zzyzx/i);
    play({ do: 'reveal', target: 'Zzyzx' });
    expect(json()).toContain('Marque de Zzyzx');
  });

  it('does not name a winning side that was never seen', () => {
    const { play, json, view } = duel({ Shadows: [lurker(morvax)] });
    play({ do: 'remove', target: 'Morvax' }, { do: 'damage', target: 'Aethys', amount: 400 });
    expect(view().fight.prompt).toBe('The fight is over.');
    expect(json()).not.toContain('Shadows');
  });

  it('keeps the same side when its first fighter is hidden later', () => {
    const { play, journal } = duel();
    play({ do: 'hide', target: 'Aethys' });
    expect(usualPlayersSide(journal)).toBe('Heroes');
  });

  it.each([
    [saintSeiya, aethys, morvax],
    [scion, maelle, brute],
    [saga, ilan, bran],
    [forumD100, lysandre, brigand],
  ])('never holds anything hidden or secret, whatever is played (game %#)', (system, hero, foe) => {
    const property = fc.property(fc.nat(), (seed) => {
      const { journal, play, source, dice } = journalOf(system, { Heroes: [hero()], Foes: [foe(), lurker(foe)] }, seed);
      for (let step = 0; step < 60 && journal.fight.order.length < 10; step++) {
        const command = anyCommand(journal.fight, source, dice);
        if (command.do === 'reveal' || command.character === 'Zzyzx') continue;
        try {
          play(command, { do: 'note', text: 'Chuchotis', secret: true });
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
        const view = playersFightView(journal, 'Heroes');
        expect(JSON.stringify(view)).not.toMatch(/Zzyzx|Chuchotis/);
        const hidden = journal.fight.fighters.filter((fighter) => fighter.hidden).map(({ id }) => id);
        for (const id of hidden)
          expect(JSON.stringify(view)).not.toMatch(new RegExp(`"(id|fighter|by|target)":${id}\\b`));
        for (const { side, details } of view.fight.fighters)
          expect(details !== undefined).toBe(view.fight.sides[side] === 'Heroes');
      }
    });
    fc.assert(property, { seed: 1, numRuns: 8, endOnFailure: true });
  });
});

describe("the players' view between fights", () => {
  const task = { goal: 'Forger', unit: 'weeks', boxes: 7, difficulty: 13, ticked: 3, timeSpent: 5 };

  it('gives the goal of a secret task, and nothing of its duration', () => {
    expect(playersRestView([], [{ ...task, secret: true }]).tasks).toEqual([
      { goal: 'Forger', done: false, secret: true },
    ]);
    expect(playersRestView([], [{ ...task, secret: false }]).tasks[0].progress).toMatchObject({ ticked: 3, boxes: 7 });
  });

  it('gives the result of open rolls only', () => {
    const roll = (text, secret) => ({ secret, lines: [{ kind: 'roll', text, breakdown: 'Vigueur 5' }] });
    expect(playersRestView([roll('open', false), roll('closed', true)], []).log).toEqual([
      [{ kind: 'roll', text: 'open' }],
    ]);
  });
});
