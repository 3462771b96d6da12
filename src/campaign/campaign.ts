import type { CharacterSource } from '../engine/fight/command';
import type { Character, NamedSheet } from '../engine/game';
import type { Ruleset } from '../engine/ruleset';
import type { CampaignSettings } from '../generated/sheets/common';
import { normalizeName } from '../text/names';
import type { Counted } from './census';
import { charactersNamed } from './check/notes';
import type { Encounter, Problem, CheckResult } from './check/result';
import { Checker } from './checker';
import type { Conditions } from './conditions';
import type { SheetKind } from './file-kind';
import type { Finding } from './findings';
import { formulaPlaces } from './formula-places';
import type { Games } from './games';
import { groupNamed, type Group } from './groups';
import type { Image, Portraits } from './images/portraits';
import { FILE_LIMITS } from './limits';
import { meantBy } from './meant';
import { baseName, compareText, relativeTo } from './paths';
import { applyEdits } from './ranges';
import type { Reference, Sheet } from './sheet';
import type { FileEdit, SourceFile } from './source-file';

export type { Encounter, Problem };

/** The sheets under one root, which may refer to each other. It stays the same object while its files change. */
export class Campaign {
  /** For the `Library`, which feeds it. */
  readonly checker: Checker;

  /** `catchUp` makes the library take in the changes that it has not read yet. */
  constructor(
    readonly root: string,
    private readonly catchUp: () => void,
    onStale: (file: SourceFile) => void,
  ) {
    this.checker = new Checker(root, (system) => this.characterSource(system), onStale);
  }

  get title(): string {
    return this.settings.name ?? baseName(this.root);
  }

  /** What `paravent.yaml` sets, without the values that have a fault. */
  get settings(): CampaignSettings {
    return this.current.settings;
  }

  get conditions(): Conditions {
    return this.current.conditions;
  }

  get settingsFile(): SourceFile | undefined {
    return this.current.settingsFile;
  }

  get games(): Games {
    return this.current.gameFiles.games;
  }

  /** The file that defines a game, if one does. */
  gameFile(system: string | undefined): SourceFile | undefined {
    return this.current.gameFiles.defining(system);
  }

  /** The files whose names and formulas may apply to any character: the settings and the game files. */
  get commonFiles(): SourceFile[] {
    const { settingsFile, gameFiles } = this.current;
    return [...(settingsFile ? [settingsFile] : []), ...gameFiles.all];
  }

  get portraits(): Portraits {
    return this.current.portraits;
  }

  /** In the order of their paths. */
  files(): SourceFile[] {
    return [...this.current.files].sort((one, other) => compareText(one.path, other.path));
  }

  findings(file: SourceFile): Finding[] {
    return this.current.findings(file);
  }

  /** A copy of the campaign as these edits would leave it. It follows no later change. */
  edited(changes: readonly FileEdit[]): Campaign {
    const ignore = (): void => undefined;
    const copy = new Campaign(this.root, ignore, ignore);
    const editsOf = new Map(changes.map(({ file, edits }) => [file, edits]));
    const { files, gameFiles } = this.current;
    const add = (file: SourceFile, games = file.games): void => {
      const edits = editsOf.get(file);
      const isSame = !edits && games === file.games;
      copy.checker.swap(undefined, isSame ? file : file.withText(applyEdits(file.text, edits ?? []), games));
    };
    for (const file of gameFiles.all) add(file);
    const games = gameFiles.all.some((file) => editsOf.has(file)) ? copy.games : undefined;
    for (const file of files) if (!file.game) add(file, games);
    return copy;
  }

  /** Broken ones too, in the order of their files. */
  sheets(kind?: SheetKind, system?: string): Sheet[] {
    return this.current.roster
      .sheets()
      .filter((sheet) => (kind ?? sheet.kind) === sheet.kind && (system ?? sheet.system) === sheet.system);
  }

  find(kind: SheetKind, system: string | undefined, name: string): Sheet | undefined {
    return this.current.roster.named(kind, system, name)[0];
  }

  /** The other sheets of its kind and game that have its name, which is a fault. */
  namesakes(sheet: Sheet): Sheet[] {
    const { kind, system, name } = sheet;
    return name === undefined ? [] : this.current.roster.named(kind, system, name).filter((other) => other !== sheet);
  }

  /** The character that a note means by this name. */
  characterNamed(name: string): Sheet | undefined {
    const { roster, settings } = this.current;
    const found = charactersNamed(name, {
      named: (...asked) => roster.named(...asked),
      defaultSystem: settings.system,
      games: this.games,
    });
    return found.length === 1 ? found[0] : undefined;
  }

  group(name: string): Group | undefined {
    return groupNamed(this.settings.groups ?? {}, name);
  }

  /** The group that a note means by this name. A character of the same name wins. */
  rollingGroup(name: string): Group | undefined {
    return this.characterNamed(name) ? undefined : this.group(name);
  }

  /** Who rolls when a note gives this name: its character, or the members of its group. */
  rollersNamed(name: string): Sheet[] {
    return (this.rollingGroup(name)?.members ?? [name]).flatMap((one) => this.characterNamed(one) ?? []);
  }

  referrers(target: Sheet): { sheet: Sheet; reference: Reference }[] {
    const normalized = normalizeName(target.name ?? '');
    return this.current.roster
      .mentioning(target.name ?? '')
      .filter(({ system }) => system === (target.system ?? system))
      .flatMap((sheet) =>
        sheet.references
          .filter((reference) => {
            if (reference.kind !== target.kind) return false;
            const meant = meantBy(reference, (name) => this.find(target.kind, target.system, name) !== undefined);
            return meant !== undefined && normalizeName(meant.name) === normalized;
          })
          .map((reference) => ({ sheet, reference })),
      );
  }

  /** The traits or the counters of all the game's characters: one spelling of each, by key. */
  census(counted: Counted, system: string): ReadonlyMap<string, string> {
    return this.current.census(counted, system);
  }

  /** The game with the campaign's house rules. A house rule with a fault keeps its default. It must be among `games`. */
  rules(system: string): Ruleset {
    return this.current.rules(system);
  }

  /** The id of the game that a sheet is meant for, when it has no `system` because that game's file has an error. */
  brokenGameOf(sheet: Sheet): string | undefined {
    return this.current.brokenGameOf(sheet);
  }

  /** The errors of a game's file, which keep all its sheets from being played. */
  gameProblems(system: string | undefined): readonly Problem[] {
    return this.current.gameProblems(system);
  }

  /** Why a sheet cannot be played: its own errors, then those of the sheets that it needs. */
  problems(sheet: Sheet): readonly Problem[] {
    return this.result(sheet)?.problems ?? [];
  }

  /** `undefined` for a broken sheet. It is the same object until the sheet, or one that it needs, changes. */
  character(sheet: Sheet): Character | undefined {
    const result = this.result(sheet);
    return result?.problems.length === 0 ? result.draft : undefined;
  }

  /** As much of a character as its faults leave, with stand-ins for the rest. Good for its words, and not for play. */
  draft(sheet: Sheet): Character | undefined {
    return this.result(sheet)?.draft;
  }

  /** The image of a character as it is now. An inherited path starts from the sheet that wrote it. */
  portraitOf(character: Character | Sheet): Image | undefined {
    let sheet = 'sheet' in character ? this.successor(character) : character;
    for (let depth = 0; sheet && !('portrait' in sheet.data) && depth < FILE_LIMITS.lineage; depth++) {
      const base = sheet.data.extends;
      sheet = typeof base === 'string' ? this.find('character', sheet.system, base) : undefined;
    }
    const found = sheet && this.portraits.of(sheet);
    return found && 'id' in found ? found : undefined;
  }

  /** The campaign's images, each by the path that a `portrait` in this file would have. */
  imagesFrom(file: SourceFile): string[] {
    return this.portraits.choicesFor(file);
  }

  /** A technique or an armor with the campaign's conditions written out. */
  expanded(sheet: Sheet): NamedSheet | undefined {
    return this.result(sheet)?.expanded;
  }

  /** `undefined` when it or one of its characters is broken. A refused step does not break it. */
  encounter(sheet: Sheet): Encounter | undefined {
    const result = this.result(sheet);
    return result?.problems.length === 0 ? result.encounter : undefined;
  }

  /** Follows the campaign as it changes. */
  characterSource(system: string): CharacterSource {
    const playable = (sheet: Sheet | undefined): Character | undefined => sheet && this.character(sheet);
    return {
      names: () => [...new Set(this.sheets('character', system).flatMap(({ name }) => name ?? []))],
      named: (name) => playable(this.find('character', system, name)),
      current: (character) => {
        const sheet = this.successor(character);
        const { ownValues } = character;
        return sheet && ownValues && playable(sheet) ? this.current.withOwnValues(sheet, ownValues) : playable(sheet);
      },
      groups: () => this.settings.groups ?? {},
      rules: () =>
        this.games.withId(system) && this.gameProblems(system).length === 0 ? this.rules(system) : undefined,
      conditions: () => this.conditions.list,
      placesOf: (formula) => formulaPlaces(this, system, formula),
    };
  }

  /** A character is known by its name or, once that has changed, by its file and, among several there, its player. */
  private successor({ sheet: { system, name, player }, file }: Character): Sheet | undefined {
    const named = this.find('character', system, name);
    if (named) return named;
    const inFile = this.sheets('character', system).filter((sheet) => relativeTo(this.root, sheet.file.path) === file);
    const [only, other] =
      inFile.length > 1 && player !== undefined ? inFile.filter(({ data }) => data.player === player) : inFile;
    return other ? undefined : only;
  }

  private result(sheet: Sheet): CheckResult | undefined {
    const { current } = this;
    return current.roster.has(sheet) ? current.result(sheet) : undefined;
  }

  private get current(): Checker {
    this.catchUp();
    return this.checker;
  }
}
