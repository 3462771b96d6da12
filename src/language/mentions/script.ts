import { allFields, childOf, type WrittenValue } from '../../campaign/fields';
import { fieldsOf, type Sheet } from '../../campaign/sheet';
import { commandNamed, commandsOf } from '../../engine/fight/decide';
import type { Referent } from '../../engine/fight/params';
import type { Ruleset } from '../../engine/ruleset';
import { traitKey } from '../../engine/sheet/traits';
import { normalizeName } from '../../text/names';
import type { CampaignFile } from '../campaign-file';
import { holderOf, mention, type Mention } from './mention';
import { traitsInRoll } from './words';

/** What the argument `key` names. While a step's command is misspelled or missing, the game's other commands say. */
export function referentOf({ system }: Ruleset, command: string, key: string): Referent | undefined {
  const own = commandNamed(system.fight, command);
  const rules = own?.keys.includes(key) ? [own] : [...commandsOf(system.fight).values()];
  return rules.find(({ referents }) => referents.has(key))?.referents.get(key)?.refersTo;
}

interface Entrant {
  readonly sheet: Sheet;
  /** It fights under a name of the encounter's, which stays when the character is renamed. */
  readonly aliased: boolean;
}

/** The names that an encounter's script gives to fighters, techniques and traits. */
export function mentionsInScript(campaignFile: CampaignFile, rules: Ruleset, encounter: Sheet): Mention[] {
  const { campaign, file } = campaignFile;
  const { system } = rules;
  const root = fieldsOf(encounter);
  const steps = childOf(root, 'script')?.children ?? [];
  const characterAt = (field?: WrittenValue): Sheet | undefined =>
    field?.text === undefined ? undefined : campaign.find('character', system.id, field.text);

  const entrants = new Map<string, Entrant>();
  for (const line of [...(childOf(root, 'sides')?.children.flatMap((side) => side.children) ?? []), ...steps]) {
    const sheet = characterAt(childOf(line, 'character') ?? line);
    const alias = childOf(line, 'name')?.text;
    if (sheet) entrants.set(normalizeName(alias ?? sheet.name ?? ''), { sheet, aliased: alias !== undefined });
  }
  // Copies are numbered: `Brigand 2`.
  const baseName = (name: string): string =>
    entrants.has(normalizeName(name)) ? name : name.replace(/[\s-]+\d+$/, '');
  const entrant = (name = ''): Entrant | undefined => entrants.get(normalizeName(baseName(name)));

  const inArgument = (key: string, field: WrittenValue, step: WrittenValue): Mention[] => {
    const holder = holderOf(field);
    if (!holder) return [];
    const about = (sheet: Sheet | undefined, end = holder.text.length): Mention[] =>
      sheet ? [mention(file, { kind: 'sheet', sheet }, holder, { start: 0, end })] : [];
    const command = childOf(step, 'do')?.text ?? '';
    const characters = (): Sheet[] => {
      const actor = entrant(childOf(step, commandNamed(system.fight, command)?.subject ?? 'by')?.text);
      // A step that names nobody is for whoever the fight waits for.
      return actor ? [actor.sheet] : [...entrants.values()].map(({ sheet }) => sheet);
    };
    switch (referentOf(rules, command, key)) {
      case 'character':
        return about(characterAt(field));
      case 'fighter': {
        const fighter = entrant(holder.text);
        return fighter?.aliased ? [] : about(fighter?.sheet, baseName(holder.text).length);
      }
      case 'technique':
        return about(campaign.find('technique', system.id, holder.text));
      case 'roll':
        return traitsInRoll(campaignFile, rules, characters(), holder);
      case 'trait':
        return [mention(file, { kind: 'trait', key: traitKey(system, holder.text), characters: characters() }, holder)];
      case 'effect':
      case undefined:
        return [];
    }
  };
  return steps.flatMap((step) =>
    allFields(step).flatMap((field) => inArgument(String(field.path[step.path.length]), field, step)),
  );
}
