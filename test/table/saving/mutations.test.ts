import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../src/engine/dice/dice';
import { Refusal } from '../../../src/engine/refusal';
import { FIGHT_PARTS } from '../../../src/table/export/excerpt';
import { fightPage } from '../../../src/table/export/fight-page';
import { render } from '../../../src/table/export/formats';
import { readFight, writeFight } from '../../../src/table/saving/fight-file';
import { Unreadable } from '../../../src/table/saving/lines';
import { fightView } from '../../../src/table/view/fight';
import { playersFightView } from '../../../src/table/view/players';
import { project } from '../../../src/table/viewer/projection';
import { EVERY_PLAYER, GAME_MASTER, playersOf } from '../../../src/table/viewer/viewer';
import { EVERY_GAME } from '../../support/games';
import { playAny, sampleFight, started } from '../../support/journal';
import { bytesOf, textOf } from '../../support/memory-files';

const ODD = [undefined, null, -1, 0, 1, 2.5, 7, 1e9, 1e300, '', 'x', 'constructor', true, [], [null], {}, { word: 1 }];
const SEEDED = { numRuns: 120, seed: 7, endOnFailure: true };

function placesIn(holder) {
  return Object.keys(holder).flatMap((key) => [
    [holder, key],
    ...(holder[key] instanceof Object ? placesIn(holder[key]) : []),
  ]);
}

/** Half of the changes aim at what the game keeps for itself: its statuses and its board. */
function withOddValue(text, place, value) {
  const lines = text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const events = lines.flatMap((line) => line.events ?? []);
  const opaque = events.flatMap(({ type, set, fighter }) =>
    type === 'status' || type === 'board' ? set : (fighter?.status ?? []),
  );
  const places = place % 2 === 0 ? placesIn(lines) : opaque.flatMap(placesIn);
  const [holder, key] = places[(place >> 1) % places.length];
  holder[key] = value;
  return bytesOf(`${lines.map((line) => JSON.stringify(line)).join('\n')}\n`);
}

function refusable(work) {
  try {
    work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

function draw(journal, source) {
  for (const part of FIGHT_PARTS) render(fightPage(project(journal, EVERY_PLAYER), part), 'markdown');
  fightView({ journal }, project(journal, GAME_MASTER), source, {});
  playersFightView(project(journal, playersOf('Heroes')));
}

/** Either it is refused at one of its lines, or it can be told, stepped through, played on and opened again. */
function expectHarmless(bytes, source) {
  let journal;
  try {
    ({ journal } = readFight(bytes));
  } catch (error) {
    expect(error).toBeInstanceOf(Unreadable);
    expect(error.line).toBeLessThanOrEqual(textOf(bytes).split('\n').length + 1);
    return false;
  }
  const dice = seededDice(1);
  draw(journal, source);
  for (const steps of [-9, 4, 5]) {
    refusable(() => journal.goTo(journal.entries.length + steps));
    playAny(journal, source, dice);
    playAny(journal, source, dice);
    draw(journal, source);
  }
  expect(readFight(writeFight({ journal, started })).journal.entries).toHaveLength(journal.entries.length);
  return true;
}

describe.each(EVERY_GAME)('a saved fight of $id', (system) => {
  const { journal, source } = sampleFight(system);
  const dice = seededDice(3);
  while (journal.entries.length < 25) playAny(journal, source, dice);
  journal.undo();
  const bytes = writeFight({ journal, started });
  const anywhere = fc.noBias(fc.nat());

  it('does no harm with any value changed', () => {
    const opened = new Set();
    const property = fc.property(anywhere, fc.constantFrom(...ODD), (place, value) => {
      opened.add(expectHarmless(withOddValue(textOf(bytes), place, value), source));
    });
    fc.assert(property, SEEDED);
    expect(opened).toEqual(new Set([true, false]));
  });

  it('does no harm with any bytes changed', () => {
    const property = fc.property(anywhere, fc.nat(40), fc.uint8Array({ maxLength: 3 }), (place, cut, added) => {
      const at = place % bytes.length;
      expectHarmless(Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]), source);
    });
    fc.assert(property, { ...SEEDED, numRuns: 60 });
  });
});
