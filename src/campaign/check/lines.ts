// The lines of an encounter's sides, as the entrants of a fight.
import type { Entrant } from '../../engine/fight/enlist';
import { isPlayers } from '../../engine/fight/fight';
import { tacticNames } from '../../engine/fight/tactic-names';
import type { Path } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import type { EncounterSheet, EntrantEntry } from '../../generated/sheets/common';
import { normalizeName, sameName } from '../../text/names';
import { t } from '../../text/translate';
import { childOf, fieldAt, type WrittenValue } from '../fields';
import { brief, finding, type Finding } from '../findings';
import type { Data } from '../read/stand-ins';
import { fieldsOf, type Reference, type Sheet } from '../sheet';
import { checkOwnValues } from './own-values';
import { lookUp, resolve } from './references';
import type { CheckContext } from './result';

export interface CheckedLines {
  readonly findings: readonly Finding[];
  /** Absent unless every character can be played. */
  readonly entrants?: readonly Entrant[];
  readonly isGroup?: boolean;
}

export function knownTactic({ system }: Ruleset, name: string | undefined): string | undefined {
  return name === undefined ? undefined : tacticNames(system).find((known) => sameName(known, name));
}

/** The sheet that a reference names, or those of the members of its group. */
export function sheetsMeant(reference: Omit<Reference, 'range'>, system: string, context: CheckContext): Sheet[] {
  const { sheet, group } = resolve(reference, system, context) ?? {};
  return sheet ? [sheet] : (group?.members.flatMap((name) => lookUp('character', system, name, context) ?? []) ?? []);
}

function checkLine(
  encounter: Sheet,
  line: WrittenValue,
  ofSide: Pick<Entrant, 'side' | 'rested' | 'tactic'>,
  rules: Ruleset,
  context: CheckContext,
): CheckedLines {
  const system = rules.system.id;
  const written = typeof line.data === 'string' ? { character: line.data } : (line.data as EntrantEntry);
  const { character: name, tactic: own, with: _checkedApart, ...entry } = written;
  const reference = { kind: 'character', name, path: (childOf(line, 'character') ?? line).path } as const;
  const { count, group } = resolve(reference, system, context) ?? {};
  const bases = sheetsMeant(reference, system, context).map((sheet) => context.result(sheet));
  if (bases.length < (group?.members.length ?? 1) || bases.some(({ draft, problems }) => !draft || problems.length > 0))
    return { findings: [] };

  const values = childOf(line, 'with');
  const changed = values && bases.map((base) => checkOwnValues(encounter, values, base, system, context));
  const findings = changed?.flatMap((result) => result.findings) ?? [];
  if (changed?.some(({ incomplete }) => incomplete) || findings.some(({ severity }) => severity === 'error'))
    return { findings };
  const tactic = knownTactic(rules, own ?? ofSide.tactic);
  const { side, rested } = ofSide;
  const options = {
    ...entry,
    side,
    ...(count !== undefined && { count }),
    ...(rested && { rested }),
    ...(tactic !== undefined && { tactic }),
  };
  return {
    findings,
    isGroup: group !== undefined,
    entrants: (changed ?? bases).flatMap(({ draft }) => (draft ? { ...options, character: draft } : [])),
  };
}

/** A group hides its members, so one of them is easily listed again. Its copies would then write on no sheet. */
function repeatedPlayers(lines: readonly (CheckedLines & { readonly line: WrittenValue })[]): Finding[] {
  const inGroups = new Map<string, boolean>();
  return lines.flatMap(({ line, entrants = [], isGroup = false }) => {
    const names = entrants.filter((one) => isPlayers(one) && !one.name).map(({ character }) => character.sheet.name);
    const again = names.filter((name) => inGroups.has(name) && (isGroup || inGroups.get(name)));
    for (const name of names) inGroups.set(name, isGroup || inGroups.get(name) === true);
    const message = t('Already in this encounter, through a group or alone: {names}. Each would fight twice.', {
      names: brief(again.join(', ')),
    });
    return again.length > 0 ? finding('doubtful-value', line.range, message) : [];
  });
}

/** For an encounter that has passed its schema. */
export function checkLines(
  encounter: Sheet,
  rules: Ruleset,
  context: CheckContext,
): CheckedLines & { readonly paths: readonly Path[] } {
  const { sides, rested, tactics = {} } = encounter.data as Data & EncounterSheet;
  const sideTactics = new Map(Object.entries(tactics).map(([side, tactic]) => [normalizeName(side), tactic]));
  const lines = Object.keys(sides).flatMap((side) => {
    const ofSide = { side, rested, tactic: sideTactics.get(normalizeName(side)) };
    const written = fieldAt(fieldsOf(encounter), ['sides', side])?.children ?? [];
    return written.map((line) => ({ line, ...checkLine(encounter, line, ofSide, rules, context) }));
  });
  const findings = [...lines.flatMap((line) => line.findings), ...repeatedPlayers(lines)];
  const paths = lines.flatMap(({ line, entrants = [] }) => entrants.map(() => line.path));
  return lines.every((line) => line.entrants)
    ? { findings, paths, entrants: lines.flatMap((line) => line.entrants ?? []) }
    : { findings, paths };
}
