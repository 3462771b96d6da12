import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SYSTEMS } from '../src/engine/systems';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file));

test('no code names a game, outside the games and their pictures', () => {
  const named = new RegExp(`['"/](${SYSTEMS.map(({ id }) => id).join('|')})['"/]`);
  const shared = [...filesIn('src'), ...filesIn('webview')].filter(
    (file) => /\.tsx?$/.test(file) && !/generated|systems|pictures/.test(file),
  );
  expect(shared.length).toBeGreaterThan(100);
  expect(shared.filter((file) => named.test(readFileSync(file, 'utf8')))).toEqual([]);
});

describe.each(SYSTEMS)('$id', ({ id, fight, houseRules }) => {
  test('has a picture, and an example with a scripted fight', () => {
    const encounters = filesIn(`examples/${id}`).filter((file) => file.endsWith('.encounter.yaml'));
    expect(existsSync(`webview/pictures/${id}.tsx`)).toBe(true);
    expect(encounters.some((file) => /^script:/m.test(readFileSync(file, 'utf8')))).toBe(true);
  });

  test('has a page that names every command, house rule and tactic', () => {
    const page = readFileSync(`docs/games/${id}.md`, 'utf8');
    const names = [fight.commands, houseRules.schema.properties, fight.tactics].flatMap(Object.keys);
    expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
  });
});
