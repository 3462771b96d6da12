import { SYSTEMS } from '../engine/systems';
import { sameName } from '../text/names';
import { USUAL_GAMES, type Games } from './games';
import { baseName, compareText } from './paths';
import { INCLUSIONS, type SourceFile } from './source-file';

/** Of two files with one id, the one that is named after it wins, since the other is most likely its copy. */
function byPrecedence(one: SourceFile, other: SourceFile): number {
  const isCopy = ({ path, game }: SourceFile): number =>
    Number(!sameName(baseName(path).split('.')[0] ?? '', game?.id ?? ''));
  return (
    INCLUSIONS.indexOf(one.inclusion) - INCLUSIONS.indexOf(other.inclusion) ||
    isCopy(one) - isCopy(other) ||
    compareText(one.path, other.path)
  );
}

/** The game files of one campaign, and the games that they give it. */
export class GameFiles {
  games: Games = USUAL_GAMES;
  /** By precedence. */
  all: readonly SourceFile[] = [];

  swap(before: SourceFile | undefined, after: SourceFile | undefined): void {
    this.all = [...this.all.filter((file) => file !== before), ...(after?.game ? [after] : [])].sort(byPrecedence);
    this.games = this.games.redefined(
      this.all.flatMap((file) => (file.game && this.defining(file.game.id) === file ? file.game : [])),
    );
  }

  /** The file that a game comes from. There is none for an id that Paravent has a game for. */
  defining(id: string | undefined): SourceFile | undefined {
    if (id === undefined || SYSTEMS.some((system) => sameName(system.id, id))) return undefined;
    return this.all.find(({ game }) => sameName(game?.id ?? '', id));
  }
}
