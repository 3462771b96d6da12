import { language } from '../../text/translate';

/**
 * A move changes few of fifty cards and of the log's lines, and wording them all again would be most of its time. This
 * keeps a piece of a view while its key lives, for as long as all that it is made from stays the same.
 */
export class Reused<Piece> {
  private readonly pieces = new WeakMap<object, Map<string, { sources: readonly unknown[]; piece: Piece }>>();

  get(key: object, sources: readonly unknown[], make: () => Piece): Piece {
    let byLanguage = this.pieces.get(key);
    if (!byLanguage) this.pieces.set(key, (byLanguage = new Map<string, never>()));
    const kept = byLanguage.get(language());
    if (kept?.sources.length === sources.length && kept.sources.every((source, index) => source === sources[index]))
      return kept.piece;
    const piece = make();
    byLanguage.set(language(), { sources, piece });
    return piece;
  }
}
