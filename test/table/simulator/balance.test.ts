import { describe, expect, test } from 'vitest';
import { inThisThread } from '../../../src/engine/simulation/batch';
import { knobsOf } from '../../../src/engine/simulation/knobs';
import { scenarioOf } from '../../../src/engine/simulation/scenario';
import { simulate } from '../../../src/engine/simulation/simulate';
import { campaignOf, exampleFiles } from '../../support/campaign';
import { RANGE, tableWith } from '../../support/session';

const E = 'e.encounter.yaml';

/** The simulator's tab, on the first encounter of `file`. */
async function panelOn(files, file = E) {
  const table = await tableWith(files);
  const { simulator, sheetEdits } = table.session;
  await simulator.handle({ do: 'choose', encounter: table.key(file) });
  const send = async (message) => {
    await simulator.handle(message);
    return simulator.state;
  };
  const ask = (aim, runs = 20) =>
    send({ do: 'balance', settings: { runs, seed: 3, limit: null }, aim: { target: 0.5, ...aim } });
  return {
    table,
    send,
    ask,
    state: () => simulator.state,
    text: () => table.text(file),
    undo: () => sheetEdits.undo(sheetEdits.last().id),
    async find(aim, runs) {
      const { problem, balance } = await ask(aim, runs);
      expect(problem, JSON.stringify(aim)).toBeNull();
      return { ...balance.figures, summary: balance.summary };
    },
    write: async () => expect((await send({ do: 'write' })).problem).toBeNull(),
  };
}

/** The first encounter of `file`, read afresh as `validate` would. */
function validated(files, file = E) {
  const read = campaignOf(files);
  expect(read.findings().filter(({ severity }) => severity === 'error')).toEqual([]);
  return read.campaign.encounter(read.file(file).sheets[0]);
}

async function rateOf(encounter, runs, seed) {
  const { sides } = await simulate(scenarioOf(encounter), { runs, seed, workers: [inThisThread()] });
  return sides[0].winRate;
}

function expectWithin(rate, { interval: [low, high] }) {
  expect(rate).toBeGreaterThanOrEqual(low);
  expect(rate).toBeLessThanOrEqual(high);
}

describe('the answer, once written in the files, validates and gives the rate that was promised', () => {
  test.each(['saint-seiya', 'scion', 'saga', 'forum-d100', 'generic', 'enquete'])(
    'for each knob in %s',
    async (game) => {
      const file = 'duel.encounter.yaml';
      const files = exampleFiles(game);
      files[file] = files[file].replace(/^script:[^]*/m, '');
      const panel = await panelOn(files, file);
      const { rules, entrants } = validated(files, file);
      const valuesOf = (entrant) => Object.fromEntries(knobsOf(rules, entrant).map(({ name, value }) => [name, value]));
      const { name: fighter, knobs } = panel.state().lineup.entrants[1];
      expect(knobs.length).toBeGreaterThan(3);
      for (const { name: vary, value: now } of knobs) {
        // One step up or, where the rules stop that, one down.
        const at = (value) => ({ fighter, vary, from: value, to: value });
        const value = (await panel.ask(at(now + 1), 1)).problem ? now - 1 : now + 1;
        const { nearest } = await panel.find(at(value), 6);
        await panel.write();
        const after = validated({ ...files, [file]: panel.text() }, file);
        expect(after.entrants.map(valuesOf)).toEqual([
          valuesOf(entrants[0]),
          { ...valuesOf(entrants[1]), [vary]: value },
        ]);
        expect(await rateOf(after, 6, 3), vary).toBe(nearest.winRate);
        await panel.undo();
        expect(panel.text()).toBe(files[file]);
      }
    },
  );

  test('for the camp’s Pillards, set to “reckless” in the panel, with copies added', async () => {
    const [files, file] = [exampleFiles('saga'), 'camp.encounter.yaml'];
    const panel = await panelOn(files, file);
    await panel.send({ do: 'tactic', who: 'Pillards', kind: 'side', tactic: 'reckless' });
    const { nearest, summary } = await panel.find({ target: 0.8, fighter: 'Pillard', from: 7, to: 7 }, 60);
    await panel.write();
    expect(panel.text()).toBe(files[file].replace('count: 4', 'count: 7'));
    expect(summary).toContain('not written in the encounter');
    const written = validated({ ...files, [file]: panel.text().replace('sensible', 'reckless') }, file);
    expect(await rateOf(written, 60, 3)).toBe(nearest.winRate);
    expectWithin(await rateOf(written, 150, 4), nearest);
  });

  test('for the fourgon’s Guetteur, whose sheet another line shares', async () => {
    const [files, file] = [exampleFiles('forum-d100'), 'fourgon.encounter.yaml'];
    const panel = await panelOn(files, file);
    const { nearest } = await panel.find({ target: 0.65, fighter: 'Guetteur', vary: 'life', from: 19, to: 20 }, 150);
    await panel.write();
    expect(panel.text()).toBe(files[file].replace('position: 2 }', `position: 2, with: { life: ${nearest.value} } }`));
    const written = validated({ ...files, [file]: panel.text() }, file);
    expect(await rateOf(written, 150, 3)).toBe(nearest.winRate);
    expectWithin(await rateOf(written, 600, 4), nearest);
  });

  test('for a sheet that another in the fight extends', async () => {
    const files = { ...RANGE, [E]: 'name: E\nsides: { PJ: [Ana], Foes: [Garde, Loup] }\n' };
    const panel = await panelOn(files);
    const { nearest } = await panel.find({ fighter: 'Garde', vary: 'life', from: 50, to: 50 }, 150);
    await panel.write();
    const written = validated({ ...files, [E]: panel.text() });
    expect(written.entrants.map(({ character }) => character.sheet.life)).toEqual([20, 50, 20]);
    expect(await rateOf(written, 150, 3)).toBe(nearest.winRate);
    expectWithin(await rateOf(written, 600, 4), nearest);
  });
});

describe('the search', () => {
  const aethys = (more) => ({
    'paravent.yaml': 'system: saint-seiya',
    'aethys.character.yaml':
      'name: Aethys\nrank: 2\nattributes: { Vigueur: 5, Agilité: 5, Intelligence: 3, Psychisme: 3 }\nskills: { Arts martiaux: 5 }\nlife: 400\ncosmos: 60\nactions: 1\ndamage: 90\n',
    'twin.character.yaml': `name: Twin\nextends: Aethys\n${more ?? ''}`,
    [E]: 'name: E\nsides: { Heroes: [Aethys], Foes: [Twin] }\n',
  });
  const mirror = (more) => panelOn(aethys(more));

  test('finds that a twin with three times the life must lose most of it for an even fight', async () => {
    const panel = await mirror('life: { max: 1200, current: 1100 }');
    const aim = { fighter: 'twin', vary: 'life', from: 100, to: 1500 };
    const { curve, nearest, reached, current, side } = await panel.find(aim, 150);
    expect([side, current, reached]).toEqual(['Heroes', 1200, true]);
    expect(curve[0].winRate).toBeGreaterThan(0.6);
    expect(curve.at(-1).winRate).toBeLessThan(0.1);
    expect(Math.abs(nearest.value - 400)).toBeLessThan(120);
    expect(Math.abs(nearest.winRate - 0.5)).toBe(Math.min(...curve.map(({ winRate }) => Math.abs(winRate - 0.5))));
  });

  test('gives each number of copies the rate that simulating it gives, for the side that is asked', async () => {
    const { curve } = await (await mirror('life: 90')).find({ side: 'Foes', fighter: 'Twin', to: 3 }, 60);
    const two = validated({ ...aethys('life: 90'), [E]: 'name: E\nsides: { Heroes: [Aethys], Foes: [Twin x2] }' });
    const { sides } = await simulate(scenarioOf(two), { runs: 60, seed: 3, workers: [inThisThread()] });
    expect(curve.map(({ value }) => value)).toEqual([1, 2, 3]);
    expect(curve[1].winRate).toBe(sides[1].winRate);
  });

  test('says when the target is out of range, and has nothing to write when the encounter is best as it is', async () => {
    const found = await (await mirror()).find({ target: 0.99, fighter: 'Twin', to: 2 }, 60);
    expect(found).toMatchObject({ reached: false, nearest: { value: 1 }, lines: [] });
    expect(found.summary).toMatch(/beyond this range: widen it, or vary something else\.$/);
  });

  test('leaves out the settings that the rules forbid', async () => {
    const { curve } = await (await mirror()).find({ fighter: 'Twin', vary: 'rank', from: 5, to: 8 }, 5);
    expect(curve.map(({ value }) => value)).toEqual([5, 6]);
  });

  test('leaves out those that the schema forbids, such as a Speed of 0', async () => {
    const panel = await panelOn(exampleFiles('scion'), 'duel.encounter.yaml');
    const { name: vary } = panel.state().lineup.entrants[1].knobs.find(({ name }) => name.endsWith('.speed'));
    const { curve } = await panel.find({ target: 0, fighter: 'Hrolf', vary, from: 0, to: 2 }, 5);
    expect(curve.map(({ value }) => value)).toEqual([1, 2]);
    expect((await panel.ask({ fighter: 'Hrolf', vary, from: 0, to: 0 })).problem).toMatch(/allow no value/);
  });

  test('shows a setting that would break the script, and never gives it as the answer', async () => {
    const panel = await panelOn(exampleFiles('forum-d100'), 'fourgon.encounter.yaml');
    // The script goes on striking Guetteur, who would have fallen at the first blow.
    const found = await panel.find({ target: 1, fighter: 'Guetteur', vary: 'life', from: 1, to: 1 }, 60);
    expect(found).toMatchObject({ nearest: { value: 12 }, nearer: { value: 1, breaksScript: true }, reached: false });
    expect(found.summary).toMatch(/At 1 it would be .*script would no longer play/);
  });

  test('says that a wounded fighter is counted at full life, and writes it so', async () => {
    const files = aethys('life: { max: 400, current: 30 }');
    const aim = { fighter: 'Twin', vary: 'life', from: 400, to: 400 };
    const panel = await panelOn(files);
    const { summary, nearest } = await panel.find(aim, 60);
    expect(summary).toContain('Twin has 30 of 400 left, but is counted with life full');
    await panel.write();
    expect(await rateOf(validated({ ...files, [E]: panel.text() }), 60, 3)).toBe(nearest.winRate);
    const rested = await panelOn({ ...files, [E]: `${files[E]}rested: true\n` });
    expect((await rested.find(aim)).summary).not.toContain('left');
  });

  test('keeps a fighter’s wounds when something else is varied', async () => {
    const panel = await mirror('life: { max: 400, current: 1 }');
    const { summary, nearest } = await panel.find({ fighter: 'Twin', vary: 'damage', from: 50, to: 50 });
    expect([nearest.winRate, summary.includes('left')]).toEqual([1, false]);
  });

  test('takes a trait by its French or English name, and lists the values when it has none', async () => {
    const [panel, aim] = [await mirror(), { fighter: 'Twin', from: 6, to: 6 }];
    expect((await panel.find({ ...aim, vary: 'agility' }, 1)).vary).toBe('Agilité');
    expect((await panel.ask({ ...aim, vary: 'luck' })).problem).toMatch(/count, rank, Vigueur/);
    expect((await panel.ask({ ...aim, from: 7 })).problem).toContain('the lower first');
  });
});

describe('the button', () => {
  const LIFE = { fighter: 'Garde', vary: 'life', from: 9, to: 9 };
  const filesWith = (foes) => ({
    ...RANGE,
    'paravent.yaml': 'system: forum-d100\ngroups: { Meute: [Loup, Garde, Ours] }\n',
    'ours.character.yaml': 'name: Ours\nextends: Garde\n',
    [E]: `name: E\nsides:\n  PJ: [Ana] # Seule\n  Foes:${foes}\n`,
  });
  const NINE = '{ character: Garde, with: { life: 9 } }';

  test.each([
    ['a name', ' [Loup, Garde] # Deux', ` [Loup, ${NINE}] # Deux`],
    ['a side that is one name', ' Garde', ` [${NINE}]`],
    ['a count in short', ' [Garde x2]', ' [{ character: Garde, count: 2, with: { life: 9 } }]'],
    ['a block', '\n    - character: Garde # Lui', '\n    - character: Garde # Lui\n      with: { life: 9 }'],
    [
      'a line that has a value of its own',
      ' [{ character: Garde, with: { life: 30, skills: { Tir: 5 } } }]',
      ' [{ character: Garde, with: { life: 9, skills: { Tir: 5 } } }]',
    ],
    ['a group', ' [Meute] # Tous', ` [Loup, ${NINE}, Ours] # Tous`],
    ['a side that is one group', ' Meute', ` [Loup, ${NINE}, Ours]`],
    [
      'a group with keys, in a block',
      '\n    # Tous\n    - { character: Meute, position: 1 } # Loin',
      '\n    # Tous\n    - { character: Loup, position: 1 }\n    - { character: Garde, position: 1, with: { life: 9 } }\n    - { character: Ours, position: 1 } # Loin',
    ],
    [
      'a group with a count in short',
      ' [Meute x2]',
      ' [{ character: Loup, count: 2 }, { character: Garde, count: 2, with: { life: 9 } }, { character: Ours, count: 2 }]',
    ],
  ])('changes %s and nothing else', async (_, before, after) => {
    const panel = await panelOn(filesWith(before));
    await panel.find(LIFE, 1);
    await panel.write();
    expect(panel.text()).toBe(filesWith(after)[E]);
    expect(panel.state().balance).toMatchObject({ written: true, stale: false });
  });

  test('writes a whole list of weapons, since `with` replaces the sheet’s', async () => {
    const panel = await panelOn(filesWith(' [Garde]'));
    await panel.find({ ...LIFE, vary: 'weapons.Fronde.damage' }, 1);
    await panel.write();
    expect(panel.text()).toContain('with: { weapons: [{ name: Fronde, skill: Tir, damage: 9, range: ranged }] }');
  });

  test('writes once when it is clicked twice, and can be clicked again after Undo', async () => {
    const files = filesWith(' [Garde]');
    const panel = await panelOn(files);
    await panel.find(LIFE, 1);
    await Promise.all([panel.write(), panel.write()]);
    await panel.undo();
    expect([panel.text(), panel.state().balance.written]).toEqual([files[E], false]);
    await panel.write();
    expect(panel.text()).toContain(NINE);
  });

  test.each([
    ['the encounter', E, (text) => text.replace('[Garde]', '[Loup, Garde]')],
    ['a sheet', 'ana.character.yaml', (text) => text.replace('20', '25')],
  ])('is refused once %s has changed', async (_, file, change) => {
    const panel = await panelOn(filesWith(' [Garde]'));
    await panel.find(LIFE, 1);
    await panel.table.edit(file, change);
    const before = panel.text();
    const { problem, balance } = await panel.send({ do: 'write' });
    expect(problem).toMatch(/e\.encounter\.yaml, its sheets or the tactics have changed .* nothing was written/);
    expect([panel.text(), balance.stale]).toEqual([before, true]);
  });

  test('keeps a comment that was added meanwhile', async () => {
    const panel = await panelOn(filesWith(' [Garde]'));
    await panel.find(LIFE, 1);
    await panel.table.edit(E, (text) => `# Demain\n${text}`);
    await panel.write();
    expect(panel.text()).toBe(`# Demain\n${filesWith(` [${NINE}]`)[E]}`);
  });

  test('is refused for a line that an anchor shares, whose setting is still found', async () => {
    const text =
      '- { name: E, sides: { PJ: [Ana], Foes: &foes [Garde] } }\n- { name: F, sides: { PJ: [Ana], Foes: *foes } }\n';
    const panel = await panelOn({ ...RANGE, [E]: text });
    expect((await panel.find(LIFE, 1)).lines).toEqual([NINE]);
    expect((await panel.send({ do: 'write' })).problem).toMatch(/YAML anchor/);
    expect(panel.text()).toBe(text);
  });
});
