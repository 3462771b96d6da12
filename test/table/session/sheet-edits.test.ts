import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits, editBetween, replace } from '../../../src/campaign/ranges';
import { idle, RANGE, tableWith } from '../../support/session';

const ANA = 'ana.character.yaml';

/** A plan that takes `points` off the life that Ana's file states when it runs. */
function wound(table, points, meanwhile = () => {}) {
  return () => {
    const file = table.session.host.library.file(`/campaign/${ANA}`);
    const { 1: life, index } = /(?<=life: )(\d+)/.exec(file.text);
    meanwhile();
    const edit = replace({ start: index, end: index + life.length }, String(life - points));
    return { summary: `Ana −${points}`, edits: new Map([[file, [edit]]]) };
  };
}

describe('a change made from a sheet', () => {
  test('is planned after the one before it, however quickly it follows', async () => {
    const table = await tableWith(RANGE);
    await Promise.all([3, 4, 5].map((points) => table.session.sheetEdits.make(wound(table, points))));
    expect(table.text(ANA)).toBe(RANGE[ANA].replace('life: 20', 'life: 8'));
  });

  test('is planned again when its file changes before it is written', async () => {
    const table = await tableWith(RANGE);
    const typed = [(text) => `# Blessée\n${text.replace('life: 20', 'life: 100')}`];
    await table.session.sheetEdits.make(wound(table, 3, () => typed.length > 0 && table.edit(ANA, typed.pop())));
    expect(table.text(ANA)).toBe(`# Blessée\n${RANGE[ANA].replace('life: 20', 'life: 97')}`);
  });

  test('is given up when its file never stops changing, and holds no later one back', async () => {
    const table = await tableWith(RANGE);
    const restless = table.session.sheetEdits.make(wound(table, 3, () => table.edit(ANA, (text) => `${text}#`)));
    await expect(restless).rejects.toThrow('The file keeps changing');
    await table.session.sheetEdits.make(wound(table, 1));
    expect(table.text(ANA)).toContain('life: 19\n');
  });

  test("is no longer offered by the panel's Undo once a fight is applied to other sheets, but still is by its own form", async () => {
    const table = await tableWith(RANGE);
    const { sheetEdits } = table.session;
    await table.start();
    await sheetEdits.make(wound(table, 3));
    await table.panel.play({ do: 'damage', target: 'Garde', amount: 4 });
    expect(table.panel.shown.lastEdit.summary).toBe('Ana −3');

    await table.panel.ask('fight', { action: 'applyToSheets' });
    await idle();
    expect(table.text('garde.character.yaml')).toContain('current: 16');
    expect([table.panel.shown.lastEdit, sheetEdits.last(`/campaign/${ANA}`).summary]).toEqual([null, 'Ana −3']);

    await sheetEdits.make(wound(table, 1));
    await idle();
    expect(table.panel.shown.lastEdit.summary).toBe('Ana −1');
  });

  test('is taken back from the panel, the last one first, and once for a double click', async () => {
    const table = await tableWith(RANGE);
    for (const points of [3, 4]) await table.session.sheetEdits.make(wound(table, points));
    await idle();
    const { id, summary } = table.panel.shown.lastEdit;
    expect(summary).toBe('Ana −4');
    await table.panel.ask('undoSheetEdit', { id });
    expect((await table.panel.send('undoSheetEdit', { id })).refusal).toMatch(/no longer the last change/);
    expect(table.text(ANA)).toContain('life: 17\n');
    await table.panel.ask('undoSheetEdit', { id: table.panel.shown.lastEdit.id });
    expect([table.text(ANA), table.panel.shown.lastEdit]).toEqual([RANGE[ANA], null]);
  });

  test('is not taken back over what was typed since', async () => {
    const table = await tableWith(RANGE);
    await table.session.sheetEdits.make(wound(table, 3));
    await idle();
    const { id } = table.panel.shown.lastEdit;
    await table.edit(ANA, (text) => `${text}xp: 2\n`);
    expect(table.panel.shown.lastEdit).toBeNull();
    expect((await table.panel.send('undoSheetEdit', { id })).refusal).toMatch(/has changed since/);
    expect(table.text(ANA)).toBe(`${RANGE[ANA].replace('life: 20', 'life: 17')}xp: 2\n`);
  });
});

test('the edit between two texts leads from one to the other, and cuts no character or line break', () => {
  const text = fc.array(fc.constantFrom('a', 'b', '\n', '\r\n', '😀', '😁', '🨀')).map((parts) => parts.join(''));
  const property = fc.property(text, text, (before, after) => {
    const edit = editBetween(before, after);
    expect(applyEdits(before, [edit])).toBe(after);
    for (const at of [edit.range.start, edit.range.end]) expect(before.slice(0, at)).not.toMatch(/[\r\ud800-\udbff]$/);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(editBetween('life: 20\n', 'life: 170\n')).toEqual({ range: { start: 6, end: 7 }, text: '17' });
});

describe('the search of the Sheets tab', () => {
  const files = {
    ...RANGE,
    'pj.character.yaml': 'name: Élana\nplayer: Place 2\nlife: 9\n---\nname: Anatole le Brave\nlife: [\n',
  };
  const namesFor = async (table, text) => (await table.panel.ask('findSheets', { text })).found.map(({ name }) => name);

  test('ignores case and accents, reads players too, and puts the names that start so first', async () => {
    const table = await tableWith(files);
    expect(await namesFor(table, 'ANA')).toEqual(['Ana', 'Anatole le Brave', 'Élana']);
    expect(await namesFor(table, 'brave anat')).toEqual(['Anatole le Brave']);
    expect(await namesFor(table, 'place 2')).toEqual(['Élana']);
    expect(await namesFor(table, 'dragon')).toEqual([]);
  });

  test('says how many of a crowd it leaves out', async () => {
    const crowd = Array.from({ length: 45 }, (_, index) => `name: Rat ${index}\nlife: 1\n`).join('---\n');
    const table = await tableWith({ ...RANGE, 'rats.character.yaml': crowd });
    const { found, more } = await table.panel.ask('findSheets', { text: 'rat' });
    expect([found.length, more]).toEqual([30, 15]);
  });

  test('shows a character whose file is closed, follows it, and forgets one that is gone', async () => {
    const table = await tableWith(files);
    table.session.host.editor.openFiles = () => [];
    await table.panel.ask('showSheets', { sheets: [table.key('pj.character.yaml'), table.key('gone.character.yaml')] });
    await table.edit('pj.character.yaml', (text) => text.replace('life: 9', 'life: 12'));
    expect(table.panel.shown.sheets).toMatchObject([{ name: 'Élana', closed: true, drawn: { gauges: [{ max: 12 }] } }]);
  });
});
