import { firstFew } from '../../engine/first-few';
import type { Path } from '../../engine/game';
import type { GameSystem } from '../../engine/system';
import { normalizeName, nearest } from '../../text/names';
import { t } from '../../text/translate';
import { allFields, childOf, headOf, type WrittenValue } from '../fields';
import type { SheetKind } from '../file-kind';
import { finding, type Finding } from '../findings';
import type { Games } from '../games';
import { lineAround, type Range } from '../ranges';
import { kindNamedBy, means } from '../schema';
import type { Reference, Sheet } from '../sheet';
import { valueOf, type YamlMap, type YamlNode } from '../yaml/tree';
import { entriesOf } from './entries';
import { Normalizer, UNREADABLE } from './normalize';
import { isData, repaired, type Data } from './stand-ins';
import { usagesIn } from './usages';
import { schemaFaults, schemaFinding, type SchemaFaults } from './validate';

export interface Source {
  readonly text: string;
  /** The sheet's share of the text, and the faults that parsing found in it. */
  readonly range: Range;
  readonly findings: readonly Finding[];
  /** Some of the text did not parse, so a field that seems to be missing may be there. */
  readonly partial: boolean;
  /** The campaign's game. `null` when its `paravent.yaml` fails to say, which is reported there. */
  readonly defaultSystem?: string | null;
  readonly games: Games;
}

export type SheetReading = Omit<Sheet, 'file' | 'index'> & { readonly root: WrittenValue };

const NO_MENTIONS = { references: [], rolls: [], usages: [] };

/** The game decides how the rest is read, so it is looked for first, and through any slip in its key or value. */
export function systemOf(map: YamlMap, games: Games, defaultSystem?: string): GameSystem | undefined {
  const all = entriesOf(map, []);
  const entries = [...all.filter(({ merged }) => !merged), ...all.filter(({ merged }) => merged)];
  const entry =
    entries.find(({ key }) => key.text === 'system') ??
    entries.find(
      ({ key }) => !/^x-/i.test(key.text) && (nearest(key.text, ['system']) ?? normalizeName(key.text) === 'jeu'),
    );
  const value = entry?.value && valueOf(entry.value);
  if (value?.type !== 'scalar' || /^(?:~|null|\s*)$/.test(value.text)) return games.withId(defaultSystem);
  return games.withId(games.idMeantBy(value.text));
}

/** Even a name with a syntax fault is worth having: those who refer to it are not at fault too. */
function nameIn(text: string, field: WrittenValue | undefined): string | undefined {
  if (field?.data !== UNREADABLE) return field?.text;
  const { start, end } = lineAround(text, field.range.start);
  return text
    .slice(start, end)
    .replace(/^[^:]*:|["[\]{}]/g, '')
    .trim()
    .replace(/^'|'$/g, '');
}

export function mentionsIn(root: WrittenValue): Pick<Sheet, 'references' | 'rolls' | 'usages'> {
  const references: Reference[] = [];
  const rolls: Sheet['rolls'][number][] = [];
  for (const { schema, data, guessed, path, range } of allFields(root)) {
    if (typeof data !== 'string' || guessed) continue;
    if (means(schema, 'roll')) rolls.push({ path, text: data });
    const kind = kindNamedBy(schema);
    if (kind) references.push({ kind, name: data, path, range });
  }
  return { references, rolls, usages: usagesIn(root) };
}

/** An encounter's own schema knows no game, so each `with` goes through that of a character. */
function encounterFaults(root: WrittenValue, data: Data, games: Games, system: string | undefined): SchemaFaults {
  const own = schemaFaults(games.schemaFor('encounter', system), data);
  if (system === undefined || !own.areAll) return own;
  const inLines = allFields(root).flatMap(({ schema, data: values, path: line }) => {
    if (!means(schema, 'own-values') || !isData(values)) return [];
    const { faults, areAll } = schemaFaults(games.schemaFor('character', system), values);
    // The character's sheet gives what a map lacks. A list replaces the sheet's, so it must be whole.
    const real = faults.filter(({ missing, path }) => !missing || path.some((step) => typeof step === 'number'));
    return areAll
      ? real.map((fault) => ({ ...fault, path: [...line, ...fault.path] }))
      : { path: line, missing: false };
  });
  return { faults: [...own.faults, ...inLines], areAll: true };
}

export function notAMap(node: YamlNode): Finding {
  const message = t('This is not a sheet. Write one “key: value” on each line, such as “name: Aethys”.');
  return finding('invalid-value', { start: node.start, end: Math.min(node.end, node.start + 80) }, message);
}

export function readSheet(kind: SheetKind, node: YamlNode, map: YamlMap, source: Source): SheetReading {
  const { text, range, partial, defaultSystem, games } = source;
  const game = systemOf(map, games, defaultSystem ?? undefined);
  const system = game?.id;
  const schema = games.schemaFor(kind, system);
  const normalizer = new Normalizer(text, game);
  const root = normalizer.root(node, schema);
  const own = root.data as Data;
  const data = system === undefined || 'system' in own ? own : { system, ...own };

  const inherits = (path: Path): boolean =>
    'extends' in data && path.every((step) => typeof step === 'string') && path[0] !== 'name' && path[0] !== 'system';
  const refused = kind === 'encounter' ? encounterFaults(root, data, games, system) : schemaFaults(schema, data);
  const faults = refused.faults.filter(({ missing, path }) => !missing || !inherits(path));
  const findings = [
    ...source.findings,
    ...normalizer.findings,
    ...firstFew(faults, (fault) => {
      const excused = fault.missing && (partial || (fault.path[0] === 'system' && defaultSystem === null));
      const found = excused ? undefined : schemaFinding(text, root, fault);
      return found ? [found] : [];
    }),
  ];

  const paths = refused.areAll
    ? faults.map(({ path }) => path)
    : Object.keys(schema.properties ?? {}).flatMap((key) =>
        key in data || schema.required?.includes(key) ? [[key]] : [],
      );
  const damaged = paths.length > 0 || normalizer.guessed || partial;
  const mended = (extreme: 'lowest' | 'highest'): Data => ({ ...repaired(data, schema, paths, extreme), system });
  const name = childOf(root, 'name');
  return {
    kind,
    system,
    name: nameIn(text, name),
    nameRange: name?.range ?? headOf(root),
    range,
    data: damaged ? mended('lowest') : data,
    ...(refused.areAll ? mentionsIn(root) : NO_MENTIONS),
    findings,
    damage: damaged ? { paths, highest: mended('highest'), partial } : undefined,
    root,
  };
}
