import { describe, expect, it } from 'vitest';
import { readFight } from '../../../src/table/saving/fight-file';
import { wanted } from '../../engine/systems/custom/support';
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

const lastLife = ({ panel }) => panel.lines().findLast((line) => line.includes('PV'));

describe('a fight in a game file’s game', () => {
  it('is undone, exported and applied to the sheets', async () => {
    const table = await inMidAttack();
    await table.panel.play({ do: 'react', with: 'Esquiver', dice: [1] });
    await table.panel.ask('undo');
    await table.panel.play({ do: 'take' }, { do: 'set-gauge', target: 'La libraire', gauge: 'raison', value: 50 });
    expect(await table.copy('fight')).toContain('40: Touché');
    await table.panel.ask('fight', { action: 'applyToSheets' });
    expect(table.text('dossier.character.yaml')).toBe(
      wanted('enquete')
        ['dossier.character.yaml'].replace('current: 58', 'current: 50')
        .replace('life: 14', 'life: { max: 14, current: 8 }'),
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
