import { randomBytes, timingSafeEqual } from 'node:crypto';
import { join } from 'node:path';
import * as v from 'valibot';
import type { LinkHolder } from '../table/seats/guests';
import type { PartySeat } from '../table/seats/seat';
import { keep, readKept } from './home';

const KEY_BYTES = 18;
const key = v.pipe(v.string(), v.length((KEY_BYTES * 4) / 3));

const SEAT_LINK = v.object({
  key,
  system: v.string(),
  character: v.string(),
  player: v.string(),
  file: v.string(),
  isAway: v.optional(v.boolean()),
});
const LINKS = v.object({ format: v.literal(1), master: key, screen: key, seats: v.array(SEAT_LINK) });

type Kept = v.InferOutput<typeof LINKS>;
type SeatLink = v.InferOutput<typeof SEAT_LINK>;

function freshKey(): string {
  return randomBytes(KEY_BYTES).toString('base64url');
}

function isSameKey(one: string, other: string): boolean {
  const [first, second] = [Buffer.from(one), Buffer.from(other)];
  return first.length === second.length && timingSafeEqual(first, second);
}

function isFor(link: SeatLink, { system, character }: Pick<SeatLink, 'system' | 'character'>): boolean {
  return link.system === system && link.character === character;
}

/** The keys of one campaign's links. They are kept from one start to the next. */
export class Links {
  private readonly file: string;
  private kept: Kept;

  /** With `afresh`, every old link stops working. */
  constructor(
    home: string,
    private readonly root: string,
    afresh = false,
  ) {
    this.file = join(home, 'links.json');
    const found = afresh ? undefined : readKept(this.file, (value): value is Kept => v.is(LINKS, value));
    this.kept = found ?? { format: 1, master: freshKey(), screen: freshKey(), seats: [] };
    if (!found) keep(this.file, this.kept);
  }

  holderOf(given: string): LinkHolder | undefined {
    const seat = this.kept.seats.find((link) => isSameKey(link.key, given));
    if (seat) return { root: this.root, system: seat.system, character: seat.character };
    return (['master', 'screen'] as const).find((holder) => isSameKey(this.kept[holder], given));
  }

  /** `undefined` for a character that `follow` has not been told of. */
  keyOf(holder: LinkHolder): string | undefined {
    return typeof holder === 'string' ? this.kept[holder] : this.kept.seats.find((link) => isFor(link, holder))?.key;
  }

  renew(holder: LinkHolder): void {
    const { kept } = this;
    if (typeof holder === 'string') this.save({ ...kept, [holder]: freshKey() });
    else
      this.save({ ...kept, seats: kept.seats.map((one) => (isFor(one, holder) ? { ...one, key: freshKey() } : one)) });
  }

  /**
   * Gives each player character a link. One that was renamed keeps its own, known by its file and its player. The link of
   * one that is missing stays, since its file may be broken for a moment only, but never goes to another player.
   */
  follow(party: readonly PartySeat[]): void {
    const missing = this.kept.seats.filter((link) => !party.some((seat) => isFor(link, seat)));
    const seats = party.map(({ system, character, player, sheet }): SeatLink => {
      const seat = { system, character, player, file: sheet.file.path.slice(this.root.length) };
      const known = this.kept.seats.find((link) => isFor(link, seat) && !(link.isAway && link.player !== player));
      const renamed = known ? -1 : missing.findIndex((link) => link.file === seat.file && link.player === player);
      return { key: (known ?? (renamed < 0 ? undefined : missing.splice(renamed, 1)[0]))?.key ?? freshKey(), ...seat };
    });
    this.save({ ...this.kept, seats: [...seats, ...missing.map((link) => ({ ...link, isAway: true }))] });
  }

  private save(next: Kept): void {
    if (JSON.stringify(next) !== JSON.stringify(this.kept)) keep(this.file, next);
    this.kept = next;
  }
}
