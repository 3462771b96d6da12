import type { Campaign } from '../../campaign/campaign';
import { allFields, childOf, type WrittenValue } from '../../campaign/fields';
import { fieldsOf, type Sheet } from '../../campaign/sheet';
import { apply } from '../../engine/fight/apply';
import { commandNamed, startFight } from '../../engine/fight/decide';
import { playScript } from '../../engine/fight/script';
import { unlessRefused } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { normalizeName, sameName } from '../../text/names';
import { charactersOnLine } from './family';

interface Entrant {
  readonly sheet: Sheet;
  /** It fights under a name of the encounter's, which stays when the character is renamed. */
  readonly aliased: boolean;
}

/** The character that each step is about, as far as the script can be played. */
function subjectsPlayed(campaign: Campaign, sheet: Sheet): (Sheet | undefined)[] {
  const encounter = campaign.encounter(sheet);
  const start = encounter && startFight(encounter.rules, encounter.entrants);
  if (!start || start.refusal) return [];
  const { system } = encounter.rules;
  const script = encounter.steps.map(({ command }) => command);
  const { steps, refused } = playScript(start.fight, script, encounter.source);
  let [{ fight }, played] = [start, 0];
  return script.slice(0, refused && refused.index + 1).map((command) => {
    const fighter = unlessRefused(() => commandNamed(system.fight, command.do)?.subjectIn?.(fight, command));
    const step = steps[played];
    // A step that had nothing to do, such as a needless `hide`, is not among those played.
    if (step?.command.do === command.do) [fight, played] = [apply(fight, step.events), played + 1];
    return fighter && campaign.find('character', system.id, fighter.character.sheet.name);
  });
}

/** Who fights in an encounter, and whom each of its steps is about. It also reads one that cannot be played. */
export class Cast {
  private readonly entrants = new Map<string, Entrant>();
  private readonly sides = new Map<string, Sheet[]>();
  private played?: (Sheet | undefined)[];

  constructor(
    private readonly campaign: Campaign,
    private readonly rules: Ruleset,
    private readonly encounter: Sheet,
  ) {
    const root = fieldsOf(encounter);
    const sides = childOf(root, 'sides')?.children.flatMap((side) => side.children) ?? [];
    for (const { path, children } of childOf(root, 'sides')?.children ?? [])
      this.sides.set(
        normalizeName(String(path.at(-1))),
        children.flatMap((line) => charactersOnLine(campaign, rules, line)),
      );
    for (const line of [...sides, ...(childOf(root, 'script')?.children ?? [])]) {
      const alias = childOf(line, 'name')?.text;
      for (const sheet of charactersOnLine(campaign, rules, line))
        this.entrants.set(normalizeName(alias ?? sheet.name ?? ''), { sheet, aliased: alias !== undefined });
    }
  }

  get characters(): Sheet[] {
    return [...new Set(Array.from(this.entrants.values(), ({ sheet }) => sheet))];
  }

  /** Copies are numbered, as in `Brigand 2`. `baseName` is what comes before the number. */
  fighter(name: string): (Entrant & { readonly baseName: string }) | undefined {
    const baseName = this.entrants.has(normalizeName(name)) ? name : name.replace(/[\s-]+\d+$/, '');
    const entrant = this.entrants.get(normalizeName(baseName));
    return entrant && { ...entrant, baseName };
  }

  /** Whether a name that is both a side's and that of several copies means the side, as it does in a fight. */
  isSide(name: string): boolean {
    const lines = this.campaign.encounter(this.encounter)?.entrants ?? [];
    const namesakes = lines.filter((line) => sameName(line.name ?? line.character.sheet.name, name));
    return this.sides.has(normalizeName(name)) && namesakes.reduce((sum, { count = 1 }) => sum + count, 0) > 1;
  }

  /** The characters behind the name of a fighter, a side or a group. */
  private called(name: string): readonly Sheet[] {
    const fighter = this.isSide(name) ? undefined : this.fighter(name);
    if (fighter) return [fighter.sheet];
    const members = this.campaign.group(name)?.members ?? [];
    const isMember = (sheet: Sheet): boolean => members.some((member) => sameName(member, sheet.name ?? ''));
    return this.sides.get(normalizeName(name)) ?? this.characters.filter(isMember);
  }

  /** A step that names nobody is for whoever the fight waits for. That may be anyone, where the script does not play. */
  subjectsOf(step: WrittenValue): Sheet[] {
    const key = commandNamed(this.rules.system.fight, childOf(step, 'do')?.text ?? '')?.subject ?? 'by';
    const given = childOf(step, key);
    const named = (given ? allFields(given) : []).flatMap(({ text }) => (text === undefined ? [] : this.called(text)));
    if (named.length > 0) return [...new Set(named)];
    const subject = (this.played ??= subjectsPlayed(this.campaign, this.encounter))[Number(step.path.at(-1))];
    return subject ? [subject] : this.characters;
  }
}
