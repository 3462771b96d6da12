import type { Campaign } from '../../campaign/campaign';
import { allFields, type WrittenValue } from '../../campaign/fields';
import { usagesByField } from '../../campaign/read/usages';
import { means } from '../../campaign/schema';
import type { Sheet } from '../../campaign/sheet';
import { unlessRefused } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { traitKey } from '../../engine/sheet/known-traits';
import { GameWords, type Names } from '../../engine/systems/custom/file/words';
import type { CampaignFile } from '../campaign-file';
import { declaration, holderOf, keyHolderOf, mention, type Holder, type Mention, type MentionedTrait } from './mention';
import { UsageReader } from './usages';

/** Every character of the game has it, if only at 0. */
function everyonesTrait(campaign: Campaign, { system }: Ruleset, name: string): MentionedTrait {
  let characters: Sheet[] | undefined;
  return {
    kind: 'trait',
    key: traitKey(system, name),
    get characters() {
      return (characters ??= campaign.sheets('character', system.id));
    },
  };
}

function declaredName(field: WrittenValue): Holder | undefined {
  if (means(field.schema, 'game-trait')) return holderOf(field);
  return field.path.length === 2 && field.path[0] === 'derived' ? keyHolderOf(field) : undefined;
}

/** The traits and the conditions that a game file names. They apply to anyone. */
export function mentionsInGame(campaignFile: CampaignFile): Mention[] {
  const { campaign, file } = campaignFile;
  const [root] = file.fields();
  const id = file.game?.system?.id;
  if (!root || id === undefined || campaign.gameFile(id) !== file) return [];
  const rules = campaign.rules(id);
  const words = new GameWords(root.data as Names);
  const inFormula = (field: WrittenValue, holder: Holder): Mention[] =>
    (unlessRefused(() => words.parse(holder.text, field.path))?.words ?? []).flatMap((word) => {
      const { kind, of, name } = words.meaningOf(word);
      const start = word.start + (of === 'own' ? 0 : word.text.indexOf('.') + 1);
      return kind === 'trait'
        ? mention(file, everyonesTrait(campaign, rules, name), holder, { start, end: word.end })
        : [];
    });
  const reader = new UsageReader(campaignFile, rules, () => []);
  const usages = usagesByField(root);
  const found = allFields(root).flatMap((field) => {
    const [name, usage] = [declaredName(field), usages.get(field)];
    const holder = usage?.onKey ? keyHolderOf(field) : holderOf(field);
    return [
      ...(name ? [declaration(file, everyonesTrait(campaign, rules, name.text), name)] : []),
      ...(holder && usage ? reader.read(usage.role, holder) : []),
      ...(holder && means(field.schema, 'game-formula') ? inFormula(field, holder) : []),
    ];
  });
  return found.map((one) => ({ ...one, binds: true }));
}

/** Where the game file of these characters gives the trait's name. */
export function gameDeclarations(campaign: Campaign, { key, characters }: MentionedTrait): Mention[] {
  const file = campaign.gameFile(characters[0]?.system);
  return (file ? mentionsInGame({ campaign, file }) : []).filter(
    ({ declares, subject }) => declares && subject.kind === 'trait' && subject.key === key,
  );
}
