import { allFields, childOf, type WrittenValue } from '../../campaign/fields';
import type { Range } from '../../campaign/ranges';
import { isData } from '../../campaign/read/stand-ins';
import { fieldsOf, type Sheet } from '../../campaign/sheet';
import { effectList, type WrittenEffects } from '../../engine/effects/effect';
import { commandNamed, commandsOf } from '../../engine/fight/decide';
import type { Naming, Referent } from '../../engine/fight/param';
import { LIMITS } from '../../engine/limits';
import type { Ruleset } from '../../engine/ruleset';
import { calledRoll } from '../../engine/sheet/named-roll';
import { sameName } from '../../text/names';
import { playable, type CampaignFile } from '../campaign-file';
import { Cast } from './cast';
import { gearOf, keyAmong } from './family';
import { groupMentions } from './groups';
import { holderOf, keyHolderOf, mention, type Holder, type Mention } from './mention';
import { UsageReader } from './usages';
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

/** What the names in a map of changes are. */
const CHANGES = { 'trait-changes': 'trait', 'gauge-changes': 'gauge' } as const;

export function isChanges(referent: Referent | undefined): referent is keyof typeof CHANGES {
  return referent !== undefined && referent in CHANGES;
}

/** Where each name stands in `Force +2, Agilité -1`. */
function namesInChanges(text: string): Range[] {
  return Array.from(
    text.slice(0, LIMITS.textLength).matchAll(/([^\s,;][^,;]*?)[\s:]*[+−–-]?\s*\d+\s*(?=[,;]|$)/g),
    ({ 1: name = '', index }) => ({
      start: index,
      end: index + name.length,
    }),
  );
}

/** The names that an encounter's script and its `auto` give to fighters, techniques, traits, conditions and counters. */
export function mentionsInScript(campaignFile: CampaignFile, rules: Ruleset, encounter: Sheet): Mention[] {
  const { campaign, file } = campaignFile;
  const { system } = rules;
  const steps = childOf(fieldsOf(encounter), 'script')?.children ?? [];
  const cast = new Cast(campaign, rules, encounter);

  const about = (sheet: Sheet | undefined, holder: Holder, end = holder.text.length): Mention[] =>
    sheet ? [mention(file, { kind: 'sheet', sheet }, holder, { start: 0, end })] : [];

  const inFighterName = (holder: Holder): Mention[] => {
    if (cast.isSide(holder.text)) return [];
    const fighter = cast.fighter(holder.text);
    if (!fighter) return groupMentions(campaignFile, holder);
    return fighter.aliased ? [] : about(fighter.sheet, holder, fighter.baseName.length);
  };

  const readerFor = (step: WrittenValue): UsageReader =>
    new UsageReader(campaignFile, rules, () => cast.subjectsOf(step));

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
    const givesItsName =
      technique !== undefined &&
      effectList(technique.data.effect as WrittenEffects | undefined).some((effect) => effect.name === undefined) &&
      cast.characters.some((sheet) => gearOf(campaign, sheet).includes(technique));
    if (!givesItsName) return readerFor(step).read('condition', holder, { start: 0, end: name.length });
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
      case 'fighter':
        return inFighterName(holder);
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
      case 'condition':
      case 'test':
        return readerFor(step).read(refersTo, holder);
      case 'gauge': {
        const start = /^uses:/i.exec(holder.text)?.[0].length;
        if (start === undefined) return readerFor(step).read('gauge', holder);
        return readerFor(step).read('technique', holder, { start, end: holder.text.length });
      }
      case 'trait-changes':
      case 'gauge-changes':
        return namesInChanges(holder.text).flatMap((part) => readerFor(step).read(CHANGES[refersTo], holder, part));
      case undefined:
        return [];
    }
  };
  const automatic = (childOf(fieldsOf(encounter), 'auto')?.children ?? []).flatMap((field) => holderOf(field) ?? []);
  const inSteps = steps.flatMap((step) =>
    allFields(step).flatMap((field) => {
      const naming = namingOf(rules, commandOf(step), String(field.path[step.path.length]));
      const isChange = field.key && field.path.length === step.path.length + 2;
      const role = isChange && isChanges(naming?.refersTo) ? CHANGES[naming.refersTo] : undefined;
      const holder = role ? keyHolderOf(field) : holderOf(field);
      if (!holder || !naming) return [];
      return role ? readerFor(step).read(role, holder) : inArgument(step, holder, naming);
    }),
  );
  return [...automatic.flatMap(inFighterName), ...inSteps];
}
