import type { CharacterSource } from '../engine/fight/command';
import { MOST_FINDINGS } from '../engine/first-few';
import type { Character } from '../engine/game';
import { Ruleset } from '../engine/ruleset';
import { traitKey } from '../engine/sheet/known-traits';
import type { CampaignSettings } from '../generated/sheets/common';
import { normalizeName } from '../text/names';
import { inOwnLanguage } from '../text/translate';
import { Census, type Counted } from './census';
import { checkArmor } from './check/armor';
import { checkCharacter } from './check/character';
import { checkEncounter } from './check/encounter';
import { checkGame } from './check/game';
import { checkNotes } from './check/notes';
import { withOwnValues } from './check/own-values';
import { portraitFindings } from './check/portrait';
import { namesakeFindings, referenceFindings } from './check/references';
import type { CheckContext, Checked, CheckResult, Problem } from './check/result';
import { checkSettings, houseRulesOf } from './check/settings';
import { checkTechnique } from './check/technique';
import { Conditions, Expansion } from './conditions';
import { startsWith } from './fields';
import { capped, CODES, tidy, type Finding } from './findings';
import { GameFiles } from './game-files';
import { Portraits } from './images/portraits';
import type { Data } from './read/stand-ins';
import { ResultCache, topics } from './result-cache';
import { Roster } from './roster';
import type { Sheet } from './sheet';
import { SourceFile } from './source-file';

const CHECKS = {
  character: checkCharacter,
  technique: checkTechnique,
  encounter: checkEncounter,
  armor: checkArmor,
};
const NONE: readonly never[] = [];

/** Enough to show why a sheet is broken, without growing along a chain of sheets that need each other. */
const MAX_PROBLEMS = 20;

/** The findings as the campaign wants them: with its severities, and without those that it turned off. */
function graded(findings: readonly Finding[], { severity = {} }: CampaignSettings): Finding[] {
  if (findings.length === 0) return [];
  return findings.flatMap((found) => {
    const level = severity[found.code] ?? found.severity;
    return level === 'off' ? [] : level === found.severity ? found : { ...found, severity: level };
  });
}

/** Drops the findings inside text that lacks its quotes, since adding the quotes mends them too. */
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

function checkFile(file: SourceFile, context: CheckContext): CheckResult {
  const check = file.kind === 'settings' ? checkSettings : file.kind === 'game' ? checkGame : checkNotes;
  const { findings } = check(file, context);
  return { findings: withoutEchoes([...file.findings, ...findings]), problems: NONE };
}

function checkSheet(
  sheet: Sheet,
  context: CheckContext,
  settings: CampaignSettings,
  sharedProblems: () => readonly Problem[],
): CheckResult {
  const { system, file } = sheet;
  const check =
    system === undefined ? { findings: NONE, incomplete: true } : CHECKS[sheet.kind](sheet, system, context);
  const references = system === undefined ? NONE : referenceFindings(sheet, system, context);
  const findings = withoutEchoes([
    ...sheet.findings,
    ...namesakeFindings(sheet, context),
    ...references,
    ...check.findings,
  ]);

  // A refused step stops the script, and not the fight.
  const own = (list: readonly Finding[]): Problem[] =>
    list.filter(({ code }) => code !== 'refused-step').map((finding) => ({ file, finding }));
  let problems: readonly Problem[] = own(graded(findings, settings).filter(({ severity }) => severity === 'error'));
  for (const needed of check.needs ?? NONE) {
    const more = context.result(needed).problems;
    if (more.length > 0) problems = [...new Set([...problems, ...more])].slice(0, MAX_PROBLEMS);
  }
  if (problems.length === 0 && (check.incomplete || sheet.damage)) {
    // The campaign may have made these errors milder, but the sheet still lacks a value and cannot be played.
    problems = own(findings.filter(({ code }) => CODES[code] === 'error'));
    if (problems.length === 0) problems = sharedProblems();
  }
  return { ...check, findings, problems };
}

function namesOf(sheets: readonly Sheet[]): string {
  return JSON.stringify(sheets.map(({ system, name }) => [system, name]));
}

/** The files of one campaign, and the results of checking them. */
export class Checker {
  readonly roster = new Roster();
  readonly files = new Set<SourceFile>();
  readonly portraits: Portraits;
  readonly gameFiles = new GameFiles();
  settingsFile?: SourceFile;
  conditions = new Conditions();
  private readonly results: ResultCache;
  private readonly rulesets = new Map<string, Ruleset>();
  private readonly censuses = new Map<string, Census>();

  constructor(
    readonly root: string,
    private readonly sourceFor: (system: string) => CharacterSource,
    private readonly onStale: (file: SourceFile) => void,
  ) {
    this.results = new ResultCache(onStale);
    this.portraits = new Portraits(root, onStale);
  }

  get settings(): CampaignSettings {
    return this.settingsFile?.settings?.values ?? {};
  }

  /** Replaces one version of a file with the next. A new file has no `before`, and a deleted one no `after`. */
  swap(before: SourceFile | undefined, after: SourceFile | undefined): void {
    const [gone, come] = [before?.sheets ?? [], after?.sheets ?? []];
    if (before) this.files.delete(before);
    if (after) this.files.add(after);
    this.portraits.swap(before, after);
    for (const subject of before ? [before, ...gone] : []) this.results.forget(subject);
    for (const sheet of come) this.roster.add(sheet);
    for (const sheet of gone) this.roster.remove(sheet);
    if (after?.kind === 'settings') this.configure(after);
    else if (before && before === this.settingsFile) this.configure(undefined);
    if (before?.game ?? after?.game) this.redefine(before, after);
    // Count the new sheets first, so that a trait that both versions have never drops to zero and causes a recheck.
    for (const sheet of come) this.announce(sheet, 1);
    for (const sheet of gone) this.announce(sheet, -1);
    const kind = (come[0] ?? gone[0])?.kind;
    if (kind && !this.results.isEmpty && namesOf(gone) !== namesOf(come)) this.results.touch(topics.names(kind));
  }

  /** As many as are worth listing. */
  findings(file: SourceFile): Finding[] {
    return graded(capped(this.allFindings(file, MOST_FINDINGS)), this.settings);
  }

  /** The file's other sheets are left unchecked once it has more than `enough` errors. */
  allFindings(file: SourceFile, enough = Infinity): Finding[] {
    if (file.sheets.length === 0) return graded(this.result(file).findings, this.settings);
    const parts = [graded(file.findings, this.settings)];
    let errors = 0;
    for (const sheet of file.sheets) {
      // A portrait is no part of a sheet's result, so it can neither break the sheet nor have it checked again.
      const own = graded([...this.result(sheet).findings, ...portraitFindings(sheet, this.portraits)], this.settings);
      if (own.length > 0) parts.push(own);
      if ((errors += own.filter(({ severity }) => severity === 'error').length) > enough) break;
    }
    return parts.some((part) => part.length > 0) ? tidy(parts.flat()) : [];
  }

  result(subject: Checked): CheckResult {
    return this.results.get(subject, (watched) =>
      inOwnLanguage(() => {
        const context = this.context(watched);
        if (subject instanceof SourceFile) return checkFile(subject, context);
        const result = checkSheet(subject, context, this.settings, () => this.sharedProblems(subject));
        const { system } = subject;
        if (system === undefined || !this.gameFiles.games.withId(system)?.data) return result;
        watched.add(topics.game(system));
        const problems = this.gameProblems(system);
        return problems.length > 0 ? { ...result, problems } : result;
      }),
    );
  }

  /** The character of `sheet` under the `with` of an encounter's line. */
  withOwnValues(sheet: Sheet, values: Data): Character | undefined {
    return withOwnValues(this.result(sheet), values, this.context(new Set()));
  }

  rules(id: string): Ruleset {
    let rules = this.rulesets.get(id);
    if (!rules) {
      const written = this.gameFiles.games.withId(id);
      if (!written) throw new RangeError(`There is no game "${id}".`);
      const system = written.data?.withEffects((effects) => new Expansion(this.conditions).effects(effects)) ?? written;
      this.rulesets.set(id, (rules = new Ruleset(system, houseRulesOf(this.settingsFile?.settings, id))));
    }
    return rules;
  }

  /** One spelling of each, by key. Counted on first use: it is needed only for a word that the game lacks. */
  census(counted: Counted, system: string): ReadonlyMap<string, string> {
    const topic = topics.census(counted, system);
    let census = this.censuses.get(topic);
    if (!census) {
      const game = this.rules(system).system;
      census = new Census(counted, counted === 'traits' ? (name) => traitKey(game, name) : normalizeName);
      this.censuses.set(topic, census);
      for (const sheet of this.roster.sheets()) if (sheet.system === system) census.count(sheet, 1);
    }
    return census.names;
  }

  /** Whether the settings or a sheet name the game of this file. If none does, the file may be another tool's. */
  plays({ game }: SourceFile): boolean {
    const { id } = this.gameFiles.defining(game?.id)?.game ?? {};
    const named = this.settings.system ?? this.settingsFile?.settings?.brokenGame;
    return id !== undefined && (named === id || this.roster.sheets().some(({ data }) => data.system === id));
  }

  brokenGameOf({ data }: Sheet): string | undefined {
    const id = typeof data.system === 'string' ? data.system : this.settingsFile?.settings?.brokenGame;
    return this.gameFiles.games.isBroken(id) ? id : undefined;
  }

  /** The errors of a game's file. Those of its effects show only once its sheets are read, since they may name any trait. */
  gameProblems(id: string | undefined): Problem[] {
    const file = this.gameFiles.defining(id);
    if (!file) return [];
    const findings = file.game?.system ? graded(this.result(file).findings, this.settings) : file.findings;
    return findings.flatMap((finding) => (finding.severity === 'error' ? { file, finding } : []));
  }

  /** What keeps a sheet that has no fault of its own from being played: its game file, or else the settings. */
  private sharedProblems(sheet: Sheet): Problem[] {
    const [game, file] = [this.brokenGameOf(sheet), this.settingsFile];
    if (game !== undefined) return this.gameProblems(game);
    return file?.findings.map((finding) => ({ file, finding })) ?? [];
  }

  private redefine(before: SourceFile | undefined, after: SourceFile | undefined): void {
    const { games } = this.gameFiles;
    this.gameFiles.swap(before, after);
    if (this.gameFiles.games !== games) {
      this.forgetGamesOfFiles();
      this.censuses.clear();
    }
    this.checkAllAgain();
  }

  private forgetGamesOfFiles(): void {
    for (const [id, { system }] of this.rulesets) if (system.data) this.rulesets.delete(id);
  }

  private checkAllAgain(): void {
    this.results.clear();
    this.files.forEach(this.onStale);
  }

  private configure(file: SourceFile | undefined): void {
    const meaning = (): string => JSON.stringify([this.settingsFile?.settings, this.settingsFile?.findings]);
    const before = meaning();
    this.settingsFile = file;
    if (meaning() === before && !file?.findings.length) return;
    for (const [id, { houseRules }] of this.rulesets) {
      if (JSON.stringify(houseRules) !== JSON.stringify(houseRulesOf(file?.settings, id))) this.rulesets.delete(id);
    }
    const { list } = this.conditions;
    this.conditions = new Conditions(file?.settings);
    // Their outcomes may name conditions.
    if (JSON.stringify(list) !== JSON.stringify(this.conditions.list)) this.forgetGamesOfFiles();
    this.checkAllAgain();
  }

  private announce(sheet: Sheet, step: 1 | -1): void {
    const { kind, name, system = '' } = sheet;
    for (const topic of [topics.census('traits', system), topics.census('counters', system)])
      if (this.censuses.get(topic)?.count(sheet, step)) this.results.touch(topic);
    if (this.results.isEmpty) return;
    if (name !== undefined) this.results.touch(topics.sheet(kind, name));
    if (kind !== 'encounter') this.results.touch(topics.anySheet);
  }

  private context(watched: Set<string>): CheckContext {
    const watch = <Answer>(topic: string, answer: Answer): Answer => (watched.add(topic), answer);
    const dropped = this.settingsFile?.settings?.dropped ?? [];
    return {
      root: this.root,
      defaultSystem: this.settings.system,
      games: this.gameFiles.games,
      gameFile: (system) => this.gameFiles.defining(system),
      conditions: this.conditions,
      groups: this.settings.groups ?? {},
      named: (kind, system, name) => watch(topics.sheet(kind, name), this.roster.named(kind, system, name)),
      nearest: (kind, system, name) => watch(topics.names(kind), this.roster.nearest(kind, system, name)),
      traits: (system) => watch(topics.census('traits', system), this.census('traits', system)),
      counters: (system) => watch(topics.census('counters', system), this.census('counters', system)),
      watchEverything: () => watch(topics.anySheet, undefined),
      result: (sheet) => this.result(sheet),
      rules: (system) => this.rules(system),
      characterSource: this.sourceFor,
      lacksHouseRules: (system) => dropped.some((path) => startsWith(['house-rules', system], path.slice(0, 2))),
    };
  }
}
