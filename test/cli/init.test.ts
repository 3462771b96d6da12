import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { STARTING_GAMES } from '../../src/campaign/starters';
import { folderWith, paravent } from '../support/cli';

describe('paravent init', () => {
  it.each(STARTING_GAMES.map(({ id }) => id))('writes a %s campaign that validates and plays', async (system) => {
    const cwd = folderWith({});
    const { status, stdout } = await paravent(['init', 'jeux/Été 1', '--system', system], { cwd });
    expect(status).toBe(0);
    const folder = join(cwd, 'jeux', 'Été 1');
    for (const file of readdirSync(folder)) expect(stdout).toContain(file);
    expect(readFileSync(join(folder, 'paravent.yaml'), 'utf8')).toContain(`name: Été 1\nsystem: ${system}\n`);

    expect(await paravent(['validate', '--strict'], { cwd: folder })).toMatchObject({ status: 0 });
    const played = await paravent(['play', 'first-duel.encounter.yaml', '--json'], { cwd: folder });
    expect(
      JSON.parse(played.stdout)
        .fighters.map(({ name }) => name)
        .sort(),
    ).toEqual(['Hero', 'Rival']);
  });

  it('uses the working directory, beside the files that are there', async () => {
    const cwd = folderWith({ 'README.md': 'À moi' });
    await paravent(['init', '--system', 'saint-seiya', '--name', '007'], { cwd });
    expect(readFileSync(join(cwd, 'paravent.yaml'), 'utf8')).toContain('name: "007"');
    expect(readFileSync(join(cwd, 'README.md'), 'utf8')).toBe('À moi');
  });

  it('writes nothing at all when one of its files is already there', async () => {
    const cwd = folderWith({ 'rival.character.yaml': 'À moi' });
    const { status, stderr } = await paravent(['init', '--system', 'saint-seiya'], { cwd });
    expect(status).toBe(2);
    expect(stderr).toContain('already holds rival.character.yaml');
    expect(readdirSync(cwd)).toEqual(['rival.character.yaml']);
    expect(readFileSync(join(cwd, 'rival.character.yaml'), 'utf8')).toBe('À moi');
  });

  it.each([[[]], [['--system', 'donjon']]])('lists the games when it is given %j', async (args) => {
    const cwd = folderWith({});
    const { status, stderr } = await paravent(['init', 'new', ...args], { cwd });
    expect(status).toBe(2);
    for (const { id } of STARTING_GAMES) expect(stderr).toContain(id);
    expect(readdirSync(cwd)).toEqual([]);
  });

  it('says so when the folder is a file', async () => {
    const cwd = folderWith({ taken: '' });
    const { status, stderr } = await paravent(['init', 'taken', '--system', 'saint-seiya'], { cwd });
    expect(status).toBe(2);
    expect(stderr).toContain('Cannot write a campaign in');
  });
});
