import { means } from '../../campaign/schema';
import type { Grammar } from '../../engine/formula/parse';
import { GameWords } from '../../engine/systems/custom/file/words';
import { keysAt, type Cursor } from './cursor';

/** For a formula of a game file. Its names are taken from the file as it is being typed. */
export function gameGrammar({ piece, others }: Cursor): Grammar | undefined {
  if (!means(piece.schema, 'game-formula')) return undefined;
  const list = (key: string): string[] =>
    others.filter(({ role, path }) => role !== 'key' && path[0] === key).map(({ text }) => text);
  const map = (key: string): Record<string, string> =>
    Object.fromEntries(keysAt(others, [key]).map((name) => [name, name]));
  const names = {
    ...{ attributes: list('attributes'), skills: list('skills') },
    ...{ gauges: map('gauges'), weapon: map('weapon'), armor: map('armor'), derived: map('derived') },
  };
  return new GameWords(names).grammarAt(piece.path);
}
