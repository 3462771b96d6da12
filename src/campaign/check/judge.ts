import type { CampaignSettings } from '../../generated/sheets/common';
import { CODES, tidy, type Finding } from '../findings';
import type { Sheet } from '../sheet';
import type { SourceFile } from '../source-file';
import { checkCharacter } from './character';
import { checkEncounter } from './encounter';
import { checkNotes } from './notes';
import { namesakeFindings, referenceFindings } from './references';
import { checkSettings } from './settings';
import { checkTechnique } from './technique';
import type { PartialResult, Problem, CheckContext, CheckResult } from './result';

const CHECKS = {
  character: checkCharacter,
  technique: checkTechnique,
  encounter: checkEncounter,
  armor: (): PartialResult => ({ findings: [] }),
};
const NONE: readonly never[] = [];

/** Enough to show why a sheet is broken, without growing along a chain of sheets that need each other. */
const MAX_PROBLEMS = 20;

/** The findings as the campaign wants them: with its severities, and without those that it turned off. */
export function graded(findings: readonly Finding[], { severity = {} }: CampaignSettings): Finding[] {
  return findings.flatMap((found) => {
    const level = severity[found.code] ?? found.severity;
    return level === 'off' ? [] : level === found.severity ? found : { ...found, severity: level };
  });
}

/** Text that lacks its quotes has that one fault, whatever its words then fail to be. */
function withoutEchoes(findings: readonly Finding[]): readonly Finding[] {
  if (findings.length < 2) return findings;
  let quotedUpTo = -1;
  const unquoted = (found: Finding): number => Number(found.code === 'unquoted-text');
  return tidy(findings)
    .sort((one, other) => one.range.start - other.range.start || unquoted(other) - unquoted(one))
    .filter((found) => {
      if (found.range.start < quotedUpTo) return false;
      if (unquoted(found)) quotedUpTo = found.range.end;
      return true;
    });
}

export function judgeFile(file: SourceFile, around: CheckContext): CheckResult {
  const { findings } = file.kind === 'settings' ? checkSettings(file, around) : checkNotes(file, around);
  return { findings: withoutEchoes([...file.findings, ...findings]), problems: NONE };
}

export function judgeSheet(
  sheet: Sheet,
  around: CheckContext,
  settings: CampaignSettings,
  settingsProblems: () => readonly Problem[],
): CheckResult {
  const { system, file } = sheet;
  const check = system === undefined ? { findings: NONE, incomplete: true } : CHECKS[sheet.kind](sheet, system, around);
  const references = system === undefined ? NONE : referenceFindings(sheet, system, around);
  const findings = withoutEchoes([
    ...sheet.findings,
    ...namesakeFindings(sheet, around),
    ...references,
    ...check.findings,
  ]);

  // A refused step stops the script, and not the fight.
  const own = (list: readonly Finding[]): Problem[] =>
    list.filter(({ code }) => code !== 'refused-step').map((finding) => ({ file, finding }));
  let problems: readonly Problem[] = own(graded(findings, settings).filter(({ severity }) => severity === 'error'));
  for (const needed of check.needs ?? NONE) {
    const more = around.result(needed).problems;
    if (more.length > 0) problems = [...new Set([...problems, ...more])].slice(0, MAX_PROBLEMS);
  }
  if (problems.length === 0 && (check.incomplete || sheet.damage)) {
    // Making a finding milder does not bring back the value that is missing.
    problems = own(findings.filter(({ code }) => CODES[code] === 'error'));
    if (problems.length === 0) problems = settingsProblems();
  }
  return { ...check, findings, problems };
}
