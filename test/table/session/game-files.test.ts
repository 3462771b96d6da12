import { describe, expect, it } from 'vitest';
import { planRest } from '../../../src/table/apply/rest';
import { planFightAward } from '../../../src/table/party/experience';
import { readFight } from '../../../src/table/saving/fight-file';
import { wanted } from '../../engine/systems/custom/support';
import { campaignOf } from '../../support/campaign';
import { bytesOf } from '../../support/memory-files';
import { tableWith } from '../../support/session';

const GAME = 'enquete.game.yaml';
const SHOT = { do: 'attack', by: 'La libraire', target: 'Le veilleur', dice: [40, 6] };

/** La libraire has shot for 6, and Le veilleur has yet to answer. */
async function inMidAttack() {
  const table = await tableWith(wanted('enquete'));
  await table.start('cave.encounter.yaml');
  await table.panel.play({ do: 'initiative' }, SHOT);
  return table;
}

const withBadEffect = (text) =>
  text.replace('name: Trop tard', 'name: Trop tard, effect: { name: X, to: Froce, value: 1 }');

const lastLife = ({ panel }) => panel.lines().findLast((line) => line.includes('PV'));

describe('a fight in a game file’s game', () => {
  it('is undone, exported and applied to the sheets', async () => {
    const table = await inMidAttack();
    await table.panel.play({ do: 'react', with: 'Esquiver', dice: [1] });
    await table.panel.ask('undo');
    await table.panel.play({ do: 'take' }, { do: 'set-gauge', target: 'La libraire', gauge: 'raison', value: 50 });
    expect(await table.copy('fight')).toContain('40: Touché');
    await table.panel.ask('fight', { action: 'applyToSheets' });
    const before = wanted('enquete')['dossier.character.yaml'];
    expect(table.text('dossier.character.yaml')).toBe(
      before.replace('current: 58', 'current: 50').replace('life: 14', 'life: { max: 14, current: 8 }'),
    );
  });

  it('names the outcomes in the log’s short lines', async () => {
    const files = wanted('enquete');
    const { panel, start } = await tableWith({
      ...files,
      'dossier.character.yaml': files['dossier.character.yaml'].replace('life: 11', 'life: 11\ntechniques: [Soins]'),
      'a.technique.yaml': '{ name: Soins, use: support, roll: Volonté, heals: 1 }',
    });
    await start('cave.encounter.yaml');
    const briefOf = async (...commands) => {
      await panel.play(...commands);
      return panel.shown.log.findLast(({ brief }) => brief).brief;
    };
    expect(await briefOf({ do: 'initiative' }, SHOT, { do: 'react', with: 'Esquiver', dice: [26] })).toBe(
      'La libraire attacks Le veilleur (Pistolet): Touché, Trop tard, 6 damage.',
    );
    expect(await briefOf({ do: 'attack', dice: [56] })).toBe('Le veilleur attacks La libraire (Gourdin): Raté.');
    expect(await briefOf({ do: 'technique', technique: 'Soins', dice: [100] })).toContain('Result: Maladresse.');
    expect(await briefOf({ do: 'check', by: ['La libraire', 'Le veilleur'], roll: 'Force', dice: [46, 35] })).toBe(
      'Force. Belle réussite: Le veilleur. Échec: La libraire.',
    );
  });

  it('is played from a phone, with nothing that is the game master’s', async () => {
    const table = await tableWith(wanted('enquete'));
    await table.start('cave.encounter.yaml');
    await table.panel.play({ do: 'initiative' }, { do: 'pass' }, { do: 'attack', dice: [1, 3] });
    const phone = await table.openSeat('La libraire');
    const command = { do: 'react', by: 'La libraire', with: 'Esquiver' };
    expect((await phone.send('play', { command: { ...command, modifier: 99 } })).refusal).toMatch(/game master/);
    table.dice = { roll: () => [30] };
    await phone.play(command);
    expect(phone.lines()).toContain('La libraire stops the attack.');
  });

  it.each([
    ['has changed', (text) => text.replace('total <= Esquive', 'total <= 100').replaceAll('raison', 'calme')],
    ['is broken', (text) => `${text}\n[`],
    ['is gone', undefined],
  ])('opens again with its own rules when the file %s', async (_title, change) => {
    const table = await inMidAttack();
    if (change) await table.edit(GAME, change);
    else table.memory.disk.delete(`${table.root}/${GAME}`);
    await table.reload();
    await table.panel.play({ do: 'react', with: 'Esquiver', dice: [26] });
    expect(lastLife(table)).toBe('Le veilleur, PV: 14 → 8');
    expect(await table.copy('fight')).toContain('Trop tard');
  });

  it('takes in the changed file when asked, and keeps that in its own', async () => {
    const table = await inMidAttack();
    await table.edit(GAME, (text) => text.replace('{ name: Trop tard }', '{ name: Trop tard, damage: damage * 2 }'));
    expect(JSON.stringify(table.panel.shown.fight)).toContain('the game file');
    await table.panel.play({ do: 'take-house-rules' });
    table.memory.disk.delete(`${table.root}/${GAME}`);
    await table.reload();
    await table.panel.play({ do: 'react', with: 'Esquiver', dice: [26] });
    expect(lastLife(table)).toBe('Le veilleur, PV: 14 → 2');
  });

  describe('that gains a gauge', () => {
    const withLuck = (text) =>
      text.replace('raison: Raison', 'raison: Raison, chance: Chance').replace('out: ', 'out: chance <= 0 or ');
    const lucky = (text) => text.replaceAll('\nraison:', '\nchance: 3\nraison:');

    it('takes in the sheets with the game, so that nobody falls and the blow still waits', async () => {
      const table = await inMidAttack();
      await table.edit(GAME, withLuck);
      await table.edit('dossier.character.yaml', lucky);
      await table.panel.ask('takeChanges');
      expect(table.panel.lines().at(-1)).toMatch(/^The fight takes in the changes to the game file/);
      await table.reload();
      await table.panel.play({ do: 'take' });
      expect(lastLife(table)).toBe('Le veilleur, PV: 14 → 8');
      expect(table.panel.lines().join()).not.toContain('out of the fight');
    });

    it('gives it to a latecomer too', async () => {
      const sides = 'sides: { A: [La libraire], B: [Le veilleur, { character: Le veilleur, arrives: 2 }] }';
      const table = await tableWith({ ...wanted('enquete'), 'e.encounter.yaml': `name: E\n${sides}` });
      await table.start();
      await table.edit(GAME, withLuck);
      await table.edit('dossier.character.yaml', lucky);
      await table.panel.ask('takeChanges');
      await table.panel.play({ do: 'initiative' }, { do: 'pass' }, { do: 'pass' });
      const { fighters } = table.session.fights.onTable.journal.fight;
      expect(fighters.map(({ gauges, out, removed }) => [gauges.chance, out || removed])).toEqual(
        Array(3).fill([3, false]),
      );
    });

    it('keeps its own rules while a sheet lacks it', async () => {
      const table = await inMidAttack();
      await table.edit(GAME, withLuck);
      expect((await table.panel.send('takeChanges')).refusal).toMatch(/La libraire does not fit.*“chance” is missing/);
      await table.panel.play({ do: 'take' });
      expect(lastLife(table)).toBe('Le veilleur, PV: 14 → 8');
    });
  });

  it.each([
    ['has a slip', (text) => text.replace('<= Esquive', '<= Esqu')],
    ['has a bad effect', withBadEffect],
    ['is no YAML', (text) => `${text}\n[`],
    ['is gone', undefined],
  ])('goes on from a phone while the file %s', async (_title, change) => {
    const table = await inMidAttack();
    await table.panel.play({ do: 'take' }, { do: 'attack', dice: [1, 3] });
    const phone = await table.openSeat('La libraire');
    await table.edit(GAME, change ?? (() => 'id: other'));
    await phone.play({ do: 'take', by: 'La libraire' });
    expect(lastLife(table)).toBe('La libraire, PV: 11 → 7');
    if (change) expect(table.session.seatsIn(table.root)).toMatchObject([{ system: 'enquete' }]);
  });

  it.each([
    [
      'has a slip',
      (text) => text.replace('<= Esquive', '<= Esqu'),
      /^Mend the game file first: enquete.game.yaml, line \d+: .*Esqu/,
    ],
    ['has a bad effect', withBadEffect, /^Mend the game file first: enquete.game.yaml, line \d+: .*Froce/],
    ['is gone', () => 'id: other', /^No game file of this campaign has the id “enquete”/],
  ])('blames the file and no sheet when it %s, and applies once it is mended', async (_title, change, refusal) => {
    const table = await inMidAttack();
    await table.panel.play({ do: 'take' });
    await table.edit(GAME, change);
    expect((await table.panel.send('fight', { action: 'applyToSheets' })).refusal).toMatch(refusal);
    const { host, campaign, fights } = table.session;
    expect(() => planFightAward(host.library, campaign, fights.onTable.journal.fight, 1, [])).toThrow(refusal);
    await table.edit(GAME, () => wanted('enquete')[GAME]);
    await table.panel.ask('fight', { action: 'applyToSheets' });
    expect(table.text('dossier.character.yaml')).toContain('life: { max: 14, current: 8 }');
  });

  it('is followed by a rest that names a broken file once', () => {
    const files = wanted('enquete');
    const { campaign } = campaignOf({ ...files, [GAME]: files[GAME].replace('<= Esquive', '<= Esqu') });
    const sheets = campaign.sheets('character');
    expect([sheets.length, planRest(campaign, sheets).omissions]).toEqual([
      2,
      [{ name: GAME, reason: expect.stringContaining('Esqu') }],
    ]);
  });

  describe('whose answers must reach the attack’s total', () => {
    /** Ana dodges with 5 + 2 against 13 + 4, and what the players read of it. */
    async function dodged(foe, attack) {
      const table = await tableWith({
        'paravent.yaml': 'system: g',
        'g.game.yaml': `id: g
attributes: [Agility]
fight:
  attack: { roll: 1d20 + 4, outcomes: [{ name: Hit, damage: 3 }] }
  reactions:
    Dodge: { roll: 1d20 + Agility >= attacker.total, outcomes: [{ name: Caught }] }`,
        'a.character.yaml':
          '- { name: Ana, player: A, life: 9, attributes: { Agility: 2 }, techniques: [Ward] }\n- { name: Foe, life: 9 }',
        'a.technique.yaml': '{ name: Ward, use: defense, roll: Agility }',
        'e.encounter.yaml': `name: E\nsides: { Foes: [${foe}, { character: Foe, name: Decoy }], Heroes: [Ana] }`,
      });
      await table.start();
      const phone = await table.openSeat('Ana');
      const read = [];
      await table.panel.play({ do: 'attack', target: 'Ana', dice: [13], ...attack });
      for (const answer of [
        { do: 'react', with: 'Dodge' },
        { do: 'defend', technique: 'Ward' },
      ]) {
        await table.panel.play({ ...answer, by: 'Ana', dice: [5] });
        read.push(phone.lines().findLast((line) => /^Ana, (Dodge|Ward)/.test(line)));
        await table.panel.ask('undo');
      }
      return read;
    }

    it('shows that total for an open attack', async () => {
      expect(await dodged('Foe')).toEqual(Array(2).fill(expect.stringContaining('7 vs 17')));
    });

    it.each([
      ['a hidden attacker', '{ character: Foe, hidden: true }', {}],
      ['a secret attack', 'Foe', { secret: true }],
    ])('keeps it from the players for %s', async (_title, foe, attack) => {
      expect(await dodged(foe, attack)).toEqual(['Ana, Dodge: 7: Caught', 'Ana, Ward: 7: failure']);
    });
  });

  it.each([
    ['"roll":"1d100"', '"roll":"1d100 +"'],
    ['"gauges":{"life":"PV"', '"gauges":{"life":3'],
    ['"id":"enquete"', '"id":"scion"'],
  ])('is refused when its saved game has %s changed to %s', async (before, after) => {
    const table = await inMidAttack();
    const text = table.memory.text([...table.memory.disk.keys()].find((path) => path.endsWith('.fight.jsonl')));
    expect(readFight(bytesOf(text)).journal.fight.rules.system.title).toBe('Enquête');
    expect(() => readFight(bytesOf(text.replace(before, after)))).toThrow(/line 1/i);
  });
});
