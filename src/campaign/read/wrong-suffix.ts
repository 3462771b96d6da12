import { nearest } from '../../text/names';
import { t } from '../../text/translate';
import { SHEET_KINDS, type SheetKind } from '../file-kind';
import { finding, type Finding, type Fix } from '../findings';
import type { Games } from '../games';
import { baseName } from '../paths';
import type { Range } from '../ranges';
import type { Source } from './sheets';

const KIND_WORDS = new Map<string, SheetKind>([
  ...SHEET_KINDS.map((kind) => [kind, kind] as const),
  ['personnage', 'character'],
  ['armure', 'armor'],
  ['rencontre', 'encounter'],
]);

const EXTENSIONS = /\.(?:ya?ml|txt)(?![\p{L}\p{N}])/giu;

/** The file may belong to another tool, so it is not parsed: this only looks for a line that names one of our games. */
function gameNamedIn(text: string, games: Games): { system: string; range: Range } | undefined {
  const match = /^(syst[eè]me?\s?:[^\S\n]*["']?)([\w -]*\w)/im.exec(text);
  const [, head = '', written = ''] = match ?? [];
  const system = games.idNamed(written);
  if (!match || system === undefined) return undefined;
  const start = match.index + head.length;
  return { system, range: { start, end: start + written.length } };
}

/** The kind that a word names, be it in French, in the plural or with a slip. */
function kindMeantBy(word: string): SheetKind | undefined {
  const known = nearest(word, KIND_WORDS.keys()) ?? '';
  // Without these, “army” would be an armor.
  const isClose = word.length >= known.length - 1 && word.length <= known.length + 1 && word.length > 4;
  return isClose ? KIND_WORDS.get(known) : undefined;
}

/**
 * What a name was meant to be, when it nearly has a suffix. A file manager puts “copy” or “(1)” before the last dot. That
 * mark moves in front of the suffix, since the original has the name without it.
 */
function intendedName(name: string): string | undefined {
  const bare = name.replace(EXTENSIONS, '');
  if (/^paravent$/i.test(bare)) return 'paravent.yaml';
  for (const { 1: word = '', index } of [...bare.matchAll(/\.(\p{L}+)/gu)].reverse()) {
    const kind = kindMeantBy(word);
    if (kind && index > 0) return `${bare.slice(0, index)}${bare.slice(index + 1 + word.length)}.${kind}.yaml`;
  }
  return undefined;
}

/** A name for each kind of file, sorted by how many of the file's keys that kind knows. */
function likelyNames(name: string, text: string, system: string, games: Games): string[] {
  const keys = Array.from(text.matchAll(/^[\w-]+/gm), ([key]) => key.toLowerCase());
  const fit = (kind: SheetKind): number => keys.filter((key) => games.schemaFor(kind, system).properties?.[key]).length;
  const stem = name.replace(EXTENSIONS, '');
  const names = SHEET_KINDS.toSorted((one, other) => fit(other) - fit(one)).map((kind) => `${stem}.${kind}.yaml`);
  const isSettings = !/^(?:name|nom)\s?:/im.test(text) || /^house-rules\s?:/im.test(text);
  return isSettings ? ['paravent.yaml', ...names] : names;
}

/** Other tools' files have an `id` too, so it takes one of a game's own keys beside it. */
function misnamedGame(name: string, text: string): Finding[] {
  const id = /^id\s?:[^\S\n]*["']?([\p{L}\p{N}_-]+)/mu.exec(text);
  if (!id || !/^(?:gauges|derived|fight)\s?:|^check\s?:\s*\{?\s*roll\s?:/m.test(text)) return [];
  const stem = name.replace(EXTENSIONS, '').replace(/(?:^|\.)(?:games?|jeu)(?!\p{L})/iu, '');
  const rename = `${stem.trim() || id[1]}.game.yaml`;
  const message = t(
    'Paravent skips this game, because the name of its file does not end in .game.yaml. Rename it, for example to “{name}”.',
    { name: rename },
  );
  return [finding('wrong-suffix', { start: id.index, end: id.index + id[0].length }, message, renaming(rename))];
}

function renaming(rename: string): Fix {
  return { title: t('Rename the file to “{name}”', { name: rename }), edits: [], safe: false, rename };
}

/** Warns of a sheet that is skipped for its file's name. It is one if it names a game, or nearly has a suffix. */
export function wrongSuffix(
  path: string,
  text: string,
  { defaultSystem, games }: Pick<Source, 'defaultSystem' | 'games'>,
): Finding[] {
  const name = baseName(path);
  const game = gameNamedIn(text, games);
  // With no game in the file or in the campaign, the file is another tool's, whatever its name.
  const intended = game || defaultSystem !== undefined ? intendedName(name) : undefined;
  const names = intended === undefined ? game && likelyNames(name, text, game.system, games) : [intended];
  if (!names) return defaultSystem === undefined ? [] : misnamedGame(name, text);
  const message = t(
    'Paravent skips this file, because its name does not end in .character.yaml, .armor.yaml, .technique.yaml or .encounter.yaml. Rename it, for example to “{name}”.',
    { name: names[0] ?? '' },
  );
  const fixes = names.map(renaming);
  return [finding('wrong-suffix', game?.range ?? { start: 0, end: text.search(/[\r\n]|$/) }, message, ...fixes)];
}
