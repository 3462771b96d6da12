import type { Step } from '../../engine/fight/script';
import { firstFew } from '../../engine/first-few';
import type { Ruleset } from '../../engine/ruleset';
import { tacticNames } from '../../engine/fight/tactic-names';
import type { EncounterSheet } from '../../generated/sheets/common';
import { nearest, normalizeName } from '../../text/names';
import { t } from '../../text/translate';
import { allFields, fieldAt, type WrittenValue } from '../fields';
import { brief, changeTo, finding, type Finding } from '../findings';
import { replace } from '../ranges';
import type { Data } from '../read/stand-ins';
import { means } from '../schema';
import { fieldsOf, type Sheet } from '../sheet';
import { yamlText } from '../yaml/quote';
import { checkAutomatic } from './automatic';
import { checkLines, knownTactic, sheetsMeant } from './lines';
import type { PartialResult, CheckContext } from './result';
import { checkScript } from './script';

function tacticFindings(root: WrittenValue, rules: Ruleset): Finding[] {
  const known = tacticNames(rules.system);
  return firstFew(allFields(root), ({ schema, text, range, guessed }) => {
    if (text === undefined || guessed || !means(schema, 'tactic') || knownTactic(rules, text)) return [];
    const suggestion = nearest(text, known);
    const message = t('This game has no tactic “{name}”. Choose one of {names}.', {
      name: brief(text),
      names: known.join(', '),
    });
    return [
      finding(
        'unknown-tactic',
        range,
        message,
        suggestion === undefined ? undefined : changeTo(suggestion, replace(range, suggestion)),
      ),
    ];
  });
}

function unknownSideFindings(root: WrittenValue, sides: readonly string[]): Finding[] {
  const known = new Set(sides.map(normalizeName));
  return firstFew(fieldAt(root, ['tactics'])?.children ?? [], ({ path, key, guessed }) => {
    const name = String(path.at(-1));
    if (!key || guessed || sides.length === 0 || known.has(normalizeName(name))) return [];
    const suggestion = nearest(name, sides);
    const message = t('This encounter has no side “{name}”. Choose one of {names}.', {
      name: brief(name),
      names: brief(sides.join(', ')),
    });
    return [
      finding(
        'unknown-reference',
        key,
        message,
        suggestion === undefined ? undefined : changeTo(suggestion, replace(key, yamlText(suggestion))),
      ),
    ];
  });
}

function positionFindings(root: WrittenValue, { system }: Ruleset): Finding[] {
  if (system.hasPositions) return [];
  const message = t('“{key}” does nothing here. {why}', { key: 'position', why: t('This game tracks no distances.') });
  return firstFew(allFields(root), ({ path, key, guessed }) =>
    key && !guessed && path.length === 4 && path[0] === 'sides' && path[3] === 'position'
      ? [finding('unused-field', key, message)]
      : [],
  );
}

export function checkEncounter(sheet: Sheet, system: string, context: CheckContext): PartialResult {
  const rules = context.rules(system);
  const root = fieldsOf(sheet);
  const lines = sheet.damage ? undefined : checkLines(sheet, rules, context);
  const findings = [
    ...tacticFindings(root, rules),
    ...positionFindings(root, rules),
    ...unknownSideFindings(root, Object.keys((sheet.data as Data & EncounterSheet).sides)),
    ...(lines?.findings ?? []),
  ];
  const needs = sheet.references.flatMap((reference) => sheetsMeant(reference, system, context));
  if (!lines?.entrants) return { findings, needs, incomplete: true };
  const automatic = checkAutomatic(root, rules, lines.entrants, context.groups);
  const steps = (fieldAt(root, ['script'])?.children ?? []).map(({ data: command, range }) => ({
    command: command as Step,
    line: sheet.file.positionAt(range.start).line,
  }));
  const source = context.characterSource(system);
  const encounter = { rules, entrants: automatic.entrants, lines: lines.paths, source, steps };
  const played = checkScript(sheet, root, encounter, context);
  return { findings: [...findings, ...automatic.findings, ...played.findings], needs, encounter: played.encounter };
}
