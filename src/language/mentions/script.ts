import { allFields, childOf, type WrittenValue } from '../../campaign/fields';
import { isData } from '../../campaign/read/stand-ins';
import { fieldsOf, type Sheet } from '../../campaign/sheet';
import { commandNamed, commandsOf } from '../../engine/fight/decide';
import type { Naming, Referent } from '../../engine/fight/params';
import type { Ruleset } from '../../engine/ruleset';
import { calledRoll } from '../../engine/sheet/named-roll';
import { sameName } from '../../text/names';
import { playable, type CampaignFile } from '../campaign-file';
import { Cast } from './cast';
import { keyAmong, techniquesOf } from './family';
import { holderOf, mention, type Holder, type Mention } from './mention';
import { inAskedRoll } from './words';

/** While a step's command is misspelled or missing, the game's other commands say. */
function namingOf({ system }: Ruleset, command: string, key: string): Naming | undefined {
  const own = commandNamed(system.fight, command);
  const rules = own?.keys.includes(key) ? [own] : [...commandsOf(system.fight).values()];
  return rules.find(({ referents }) => referents.has(key))?.referents.get(key);
}

/** What the argument `key` names. */
export function referentOf(rules: Ruleset, command: string, key: string): Referent | undefined {
  return namingOf(rules, command, key)?.refersTo;
}

function commandOf(step: WrittenValue): string {
  return childOf(step, 'do')?.text ?? '';
}

function namesIn(list: unknown): string[] {
  const items: unknown[] = Array.isArray(list) ? list : [];
  return items.map((item) => String(isData(item) ? item.name : item));
}

/** The names that an encounter's script gives to fighters, techniques and traits. */
export function mentionsInScript(campaignFile: CampaignFile, rules: Ruleset, encounter: Sheet): Mention[] {
  const { campaign, file } = campaignFile;
  const { system } = rules;
  const steps = childOf(fieldsOf(encounter), 'script')?.children ?? [];
  const cast = new Cast(campaign, rules, encounter);

  const about = (sheet: Sheet | undefined, holder: Holder, end = holder.text.length): Mention[] =>
    sheet ? [mention(file, { kind: 'sheet', sheet }, holder, { start: 0, end })] : [];

  /** Whether the fighter of `step` gets an effect of this name from its own sheet, an item or the game master. */
  const hasOtherEffect = (step: WrittenValue, name: string): boolean => {
    const subjects = cast.subjectsOf(step);
    const values = (sheets: readonly Sheet[], key: string): string[] =>
      sheets.flatMap((sheet) => namesIn(Reflect.get(playable(campaign, sheet)?.character.sheet ?? {}, key)));
    const given = steps
      .slice(0, steps.indexOf(step))
      .filter((earlier) => sameName(commandOf(earlier), 'effect'))
      .filter((earlier) => cast.subjectsOf(earlier).some((sheet) => subjects.includes(sheet)))
      .flatMap((earlier) => childOf(earlier, 'name')?.text ?? []);
    const others = [...values(subjects, 'conditions'), ...values(cast.characters, 'items'), ...given];
    return others.some((other) => sameName(other, name));
  };

  /** An effect with no name of its own takes its technique's. Of two alike, the second is `Vertige (3)`. */
  const inEffectName = (step: WrittenValue, holder: Holder): Mention[] => {
    const named = (name: string): Sheet | undefined => campaign.find('technique', system.id, name);
    const name = named(holder.text) ? holder.text : holder.text.replace(/ \(\d+\)$/, '');
    const technique = named(name);
    const effect = technique?.data.effect;
    if (!technique || !isData(effect) || 'name' in effect) return [];
    if (!cast.characters.some((sheet) => techniquesOf(campaign, sheet).includes(technique))) return [];
    const unsure = hasOtherEffect(step, name);
    return about(technique, holder, name.length).map((found) => ({ ...found, unsure }));
  };

  const inArgument = (step: WrittenValue, holder: Holder, param: Naming): Mention[] => {
    const { refersTo } = param;
    const meansOtherTo = (sheet: Sheet): boolean => {
      const character = param.meansOther && playable(campaign, sheet)?.character;
      return character !== undefined && param.meansOther?.(holder.text, character) === true;
    };
    switch (refersTo) {
      case 'character':
        return about(campaign.find('character', system.id, holder.text), holder);
      case 'fighter': {
        const fighter = cast.fighter(holder.text);
        return fighter?.aliased ? [] : about(fighter?.sheet, holder, fighter?.baseName.length);
      }
      case 'technique': {
        const others = param.meansOther ? cast.subjectsOf(step).map(meansOtherTo) : [];
        if (others.length > 0 && others.every(Boolean)) return [];
        const found = about(campaign.find('technique', system.id, holder.text), holder);
        return found.map((one) => ({ ...one, unsure: others.includes(true) }));
      }
      case 'effect':
        return inEffectName(step, holder);
      case 'roll':
        return inAskedRoll(campaignFile, rules, cast.subjectsOf(step), holder, calledRoll);
      case 'trait': {
        const characters = cast.subjectsOf(step).filter((sheet) => !meansOtherTo(sheet));
        const key = keyAmong(campaign, rules, characters, holder.text);
        return characters.length > 0 ? [mention(file, { kind: 'trait', key, characters }, holder)] : [];
      }
      case undefined:
        return [];
    }
  };
  return steps.flatMap((step) =>
    allFields(step).flatMap((field) => {
      const holder = holderOf(field);
      const naming = holder && namingOf(rules, commandOf(step), String(field.path[step.path.length]));
      return naming ? inArgument(step, holder, naming) : [];
    }),
  );
}
