import { startFight } from '../../engine/fight/decide';
import type { Entrant } from '../../engine/fight/enlist';
import type { Fight } from '../../engine/fight/fight';
import { playScript, type Step } from '../../engine/fight/script';
import type { Path } from '../../engine/game';
import { unlessRefused } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import type { Cursor } from './cursor';
import { samePath } from './pieces';

// An encounter that is being typed does not parse, so its fight is put together from its pieces.

type Line = Record<string, string | string[] | undefined>;

/** The items of the list at `path`, as maps. An item that is a single value is under the key `''`. */
function linesAt({ others }: Cursor, path: Path): Line[] {
  const lines: Line[] = [];
  for (const piece of others) {
    if (piece.role === 'key' || !samePath(piece.path.slice(0, path.length), path)) continue;
    const [index = 0, key = '', nested] = piece.path.slice(path.length);
    const line = (lines[Number(index)] ??= Object.create(null) as Line);
    // A command reads a map of changes from a text too.
    if (typeof nested === 'string') line[key] = [line[key] ?? [], `${nested} ${piece.text}`].flat().join(', ');
    else line[key] = nested === undefined ? piece.text : [line[key] ?? [], piece.text].flat();
  }
  return lines;
}

function entrantsOf(cursor: Cursor, { system }: Ruleset): Entrant[] {
  const source = cursor.campaign.characterSource(system.id);
  const sides = new Set(cursor.others.flatMap(({ path: [key, side] }) => (key === 'sides' && side ? side : [])));
  return [...sides].flatMap((side) =>
    linesAt(cursor, ['sides', side]).flatMap(
      ({ '': only, character: named = only, count = 1, name, armored, position }) => {
        const names = source.named(String(named)) ? undefined : cursor.campaign.group(String(named))?.members;
        const options = {
          side: String(side),
          count: Number(count) || 1,
          armored: !/^(false|non?)$/i.test(String(armored)),
          ...(name && { name: String(name) }),
          ...(position && { position: Number(position) }),
        };
        return (names ?? [String(named)])
          .flatMap((one) => source.named(one) ?? [])
          .map((character) => ({ character, ...options }));
      },
    ),
  );
}

/** The fight as it stands before a step, or as far as the script can be played. */
export function fightBefore(cursor: Cursor, rules: Ruleset, index: number): Fight | undefined {
  const start = unlessRefused(() => startFight(rules, entrantsOf(cursor, rules)));
  if (!start || start.refusal) return undefined;
  const steps = linesAt(cursor, ['script'])
    .slice(0, index)
    .flatMap(({ dice = [], ...line }): Step => ({ ...line, do: String(line.do), dice: [dice].flat().map(Number) }));
  return playScript(start.fight, steps, cursor.campaign.characterSource(rules.system.id)).fight;
}
