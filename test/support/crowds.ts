import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const EXAMPLES = join(import.meta.dirname, '../../examples');

/** For each game's example campaign: two heroes, and a character to make a crowd of. */
export const CASTS = {
  'saint-seiya': { heroes: ['Orsane', 'Tiberan'], minion: 'Garde' },
  scion: { heroes: ['Maëlle', 'Idriss'], minion: 'Draugr' },
  saga: { heroes: ['Ilan', 'Maëlys'], minion: 'Pillard' },
  'forum-d100': { heroes: ['Lysandre', 'Docteur Octave'], minion: 'Brigand' },
};

export const GAMES = Object.keys(CASTS);

/** The YAML and the notes of a game's example campaign, by path. */
export function exampleFiles(game) {
  const folder = join(EXAMPLES, game);
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => /\.(yaml|md)$/.test(path));
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path), 'utf8')]),
  );
}

/** That campaign with `e.encounter.yaml`, in which the group Équipe, on the side Héros, meets three of the minion. */
export function crowdFiles(game, { foes = { count: 3 }, houseRules = {}, ...keys } = {}) {
  const { heroes, minion } = CASTS[game];
  const { 'paravent.yaml': settings, ...files } = exampleFiles(game);
  const conditions = /^conditions:\n(?: .*\n)+/m.exec(settings)?.[0] ?? '';
  const groups = { Équipe: heroes, ...(game === 'saint-seiya' && { Bronzes: heroes }) };
  const sides = { Héros: ['Équipe'], Ennemis: [foes].flat().map((line) => ({ character: minion, ...line })) };
  return {
    ...Object.fromEntries(Object.entries(files).filter(([path]) => !/\.(encounter\.yaml|md)$/.test(path))),
    'paravent.yaml': `system: ${game}\n${conditions}groups: ${JSON.stringify(groups)}\nhouse-rules: ${JSON.stringify({ [game]: houseRules })}\n`,
    'e.encounter.yaml': JSON.stringify({ name: 'Foule', sides, ...keys }),
  };
}
