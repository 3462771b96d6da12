import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { folderWith, paravent } from '../support/cli';

const PNG = readFileSync('media/icon.png');
const CAMPAIGN = {
  'paravent.yaml': 'system: forum-d100',
  'pj/ana.character.yaml': 'name: Ana\nlife: 20\nportrait: ../ana.png\nsecrets: Espionne\n---\nname: Bea\nlife: 9',
  'pnj/loup.character.yaml': 'name: Loup\nextends: Bea',
  'pnj/cuir.armor.yaml': 'name: Cuir\nprotection: 1',
  'lieux/notes.md': 'Rien.',
  'ana.png': PNG,
};
const exporting = (files, ...args) => paravent(['export', ...args], { cwd: folderWith({ ...CAMPAIGN, ...files }) });
const names = (markdown) => Array.from(markdown.matchAll(/^# (.*)/gm), ([, name]) => name);

describe('exporting a folder', () => {
  it.each([
    ['markdown', /^# Ana\n[^]*\n\n---\n\n# Bea\n[^]*\n\n---\n\n# Loup\n/],
    ['bbcode', /^\[b\]\[u\]Ana[^]*─\n\n\[b\]\[u\]Bea[^]*─\n\n\[b\]\[u\]Loup/],
    ['html', /<article[^]*<h1>Ana<[^]*<article[^]*<h1>Bea<[^]*<article[^]*<h1>Loup</],
  ])('writes every character in %s, with secrets only on request', async (format, expected) => {
    const { status, stdout, stderr } = await exporting({}, '.', '--to', format);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(expected);
    expect(stdout).not.toContain('Espionne');
    expect((await exporting({}, '.', '--to', format, '--secrets')).stdout).toContain('Espionne');
  });

  it('keeps to the folder, and reads the rest of its campaign', async () => {
    const { stdout } = await exporting({}, 'pnj');
    expect([names(stdout), stdout]).toEqual([['Loup'], expect.stringContaining('9 / 9')]);
  });

  it('keeps to one character, whatever is wrong with the others', async () => {
    const { status, stdout } = await exporting({ 'z.character.yaml': 'name: [' }, '.', '--name', 'bea');
    expect([status, names(stdout)]).toEqual([0, ['Bea']]);
  });

  it.each([
    ['a wrong value', { 'b.character.yaml': 'name: Zed\nlife: beaucoup' }, /Zed is left out[^]*b.character.yaml:2/],
    ['a file that does not parse', { 'b.character.yaml': 'name: [' }, /b.character.yaml:1/],
    ['wrong settings', { 'paravent.yaml': 'system: forum-d100\nhouse-rules: { nothing: 1 }' }, /paravent.yaml:2/],
  ])('reports %s, and loses no other character', async (_, files, report) => {
    const { status, stdout, stderr } = await exporting(files, '.');
    expect([status, names(stdout)]).toEqual([1, ['Ana', 'Bea', 'Loup']]);
    expect(stderr).toMatch(report);
  });

  it('names a character for whom a house rule cannot be computed', async () => {
    const hero = (name, shield) => `name: ${name}\nlife: 9\nattributes: { Force: 2 }\nshield: ${shield}`;
    const files = {
      'or/paravent.yaml': 'system: saga\nhouse-rules: { saga: { defense: 60 / (shield - 3) } }',
      'or/a.character.yaml': `${hero('Orsane', 3)}\n---\n${hero('Kaelo', 4)}`,
    };
    const { status, stdout, stderr } = await exporting(files, 'or');
    expect([status, names(stdout), stderr]).toEqual([1, ['Kaelo'], expect.stringContaining('Orsane')]);
  });

  it.each([
    [['lieux'], '“lieux” holds no character'],
    [['pj', '--name', 'Loup'], 'It holds: Ana, Bea.'],
    [['.', '--part', 'turn'], 'for a saved fight'],
    [['.', '--side', 'Elfes'], 'for a saved fight'],
  ])('takes %j for a wrong call', async (args, message) => {
    expect(await exporting({}, ...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});

describe('a portrait', () => {
  it.each(['pj', 'pj/ana.character.yaml'])('is inside the page of %s, and named in text', async (path) => {
    expect((await exporting({}, path, '--to', 'html')).stdout).toContain(
      `src="data:image/png;base64,${PNG.toString('base64')}"`,
    );
    expect((await exporting({}, path)).stdout).toContain('**Portrait**: ana.png');
  });

  it('gives way to initials when it is no image', async () => {
    const { status, stdout } = await exporting({ 'ana.png': 'texte' }, 'pj/ana.character.yaml', '--to', 'html');
    expect([status, stdout]).toEqual([0, expect.stringMatching(/class="portrait"[^>]*>An</)]);
    expect(stdout).not.toContain('<img');
  });
});
