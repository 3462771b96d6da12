import { describe, expect, it } from 'vitest';
import { writeFight } from '../../src/table/saving/fight-file';
import { hit, take } from '../engine/systems/forum-d100/characters';
import { sampleFiles } from '../support/campaign';
import { folderWith, paravent } from '../support/cli';
import { EVERY_GAME } from '../support/games';
import { ambush, started } from '../support/journal';
import { textOf } from '../support/memory-files';

const exporting = (files, ...args) => paravent(['export', ...args], { cwd: folderWith(files) });

describe('exporting a sheet', () => {
  const scion = (...args) => exporting(sampleFiles('scion'), 'maelle.character.yaml', ...args);

  it('gives its traits, derived values and equipment as Markdown', async () => {
    const { status, stdout } = await scion('--to', 'markdown');
    expect(status).toBe(0);
    expect(stdout).toMatch(/^# Maëlle\n\n\*Scion\*\n\n- \*\*Legend\*\*: 3\n/);
    expect(stdout).toContain(
      '## Attributes\n\n- **Force**: 3 ●●●○○\n- **Dextérité**: 4 ●●●●○ — *◆◆ Epic Dexterity (successes +2)*\n',
    );
    expect(stdout).toMatch(
      /\*\*Cuirasse de bronze\*\*[^]*\*\*Lance\*\*[^]*\*\*Trait de foudre\*\*[^]*\*\*Dodge DV\*\*: 7 /,
    );
  });

  it('gives BBCode, in the language asked for', async () => {
    const { stdout } = await scion('--to', 'bbcode', '--lang', 'fr');
    expect(stdout).toMatch(/\[b\]Attributs\[\/b\]\n\n\[list\]\n\[\*\]\[b\]Force\[\/b\]\s: 3 ●●●○○\n/);
  });

  it.each(EVERY_GAME)('gives an A4 page that needs no other file, in $id', async ({ id }) => {
    const file = Object.keys(sampleFiles(id)).find((name) => name.includes('.character.'));
    const { stdout } = await exporting(
      sampleFiles(id),
      file,
      '--name',
      /^name: (.*)/m.exec(sampleFiles(id)[file])[1],
      '--to',
      'html',
    );
    expect(stdout).toMatch(/^<!doctype html>[^]*size: A4[^]*<h2>(Skills|Attributes)<\/h2>[^]*<\/html>\n$/);
    expect(stdout).not.toMatch(/<script|<link|src=|href=|url\(|undefined|NaN/);
  });

  it('keeps markup and control characters in a name from doing anything', async () => {
    const files = { 'a.character.yaml': 'system: forum-d100\nname: "<b>Ikki</b>\\e[2J"\nlife: 5' };
    const { stdout } = await exporting(files, 'a.character.yaml', '--to', 'html');
    expect(stdout).toContain('<h1>&lt;b&gt;Ikki&lt;/b&gt;\\u001b[2J</h1>');
  });
});

describe('exporting a saved fight', () => {
  const saved = textOf(
    writeFight({ journal: ambush({ do: 'note', text: 'Un piège', secret: true }, hit, take), started }),
  );
  const fight = (text, ...args) => exporting({ 'a.fight.jsonl': text }, 'a.fight.jsonl', ...args);

  it('needs no campaign, and holds secrets only when asked', async () => {
    expect((await fight(saved)).stdout).toMatch(/joins the fight[^]*30 → 25/);
    expect((await fight(saved)).stdout).not.toContain('piège');
    expect((await fight(saved, '--secrets')).stdout).toContain('piège');
  });

  it('can keep to the last action', async () => {
    expect((await fight(saved, '--part', 'action', '--to', 'bbcode')).stdout).toMatch(
      /^\[b\]\[u\]Embuscade\[\/u\]\[\/b\]\n\nLysandre attacks/,
    );
  });

  it('warns of a torn last line and exports the rest', async () => {
    const { status, stdout, stderr } = await fight(saved.slice(0, -9));
    expect([status, stderr]).toEqual([0, expect.stringContaining('cut short')]);
    expect(stdout).toContain('Life 30/30');
  });

  it('names the line of a damaged file', async () => {
    expect(await fight(saved.replace('"n":2', '"n":9'))).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^a.fight.jsonl:4: /),
    });
  });

  it.each([
    [['a.fight.jsonl', '--to', 'pdf'], 'markdown, bbcode, html'],
    [['a.fight.jsonl', '--side', 'Elfes'], 'It has: Heroes, Foes'],
    [['none.fight.jsonl'], 'none.fight.jsonl'],
    [['a.character.yaml', '--part', 'turn'], 'for a saved fight'],
    [['notes.txt'], '.fight.jsonl'],
  ])('takes %j for a wrong call', async (args, message) => {
    expect(await exporting({ 'a.fight.jsonl': saved }, ...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});
