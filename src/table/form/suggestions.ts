import { keyNames, traitsAtHand, traitsOfSheet, usableTraits, valueNames } from '../../campaign/offered-names';
import type { OfferedName, Writing } from '../../campaign/offered-names';
import { choicesOf, means } from '../../campaign/schema';
import { describeEffects } from '../../engine/effects/describe';
import { COMMON_KEYS } from '../../engine/fight/command';
import { commandNamed, commandsOf } from '../../engine/fight/decide';
import type { Path } from '../../engine/game';
import { traitKey } from '../../engine/sheet/known-traits';
import { normalizeName, sameName } from '../../text/names';
import { translate } from '../../text/translate';
import { choiceLabel, titleOf } from './labels';
import type { Slot } from './slots';

export interface Suggested {
  readonly label: string;
  readonly detail?: string;
  /** What it stands for. It stays under the field once it is picked. */
  readonly about?: string;
}

const EXPRESSIONS = ['roll', 'amount-formula', 'test'];

/** Whether a field holds a roll or a formula, of which a name is only one word. */
export function isExpression({ schema }: Slot): boolean {
  return EXPRESSIONS.some((definition) => means(schema, definition));
}

function writingOf(root: Slot): Writing | undefined {
  const { campaign, sheet, rules } = root.of;
  const slotAt = (path: Path): Slot => path.reduce((slot: Slot, step) => slot.child(step), root);
  const draft = campaign.draft(sheet);
  return (
    rules && {
      campaign,
      file: sheet.file,
      rules,
      traits: () => traitsOfSheet(campaign, sheet),
      keysAt: (path) => slotAt(path).keys,
      fighters: () =>
        (campaign.encounter(sheet)?.entrants ?? []).map(({ name, character }) => name ?? character.sheet.name),
      techniques: () =>
        (draft ? rules.prepare(draft).techniques : []).flatMap(
          ({ name }) => campaign.find('technique', sheet.system, name) ?? [],
        ),
    }
  );
}

/** The lists of names that a form offers. Many fields share one, so each is sent once and known by its place. */
export class Suggestions {
  readonly lists: (readonly Suggested[])[] = [];
  private readonly places = new Map<string, number>();
  private readonly byKind = new Map<unknown, number | undefined>();
  private readonly writing?: Writing;

  constructor(private readonly root: Slot) {
    this.writing = writingOf(root);
  }

  forValue(slot: Slot): number | undefined {
    // A field that names a sheet leaves out some names, by where it is.
    if (!slot.isProperty || slot.step === 'extends') return this.keep(this.values(slot));
    if (!this.byKind.has(slot.schema)) this.byKind.set(slot.schema, this.keep(this.values(slot)));
    return this.byKind.get(slot.schema);
  }

  forKeys(map: Slot): number | undefined {
    const names = this.keys(map);
    const taken = new Set(map.keys.map((key) => map.identity(key)));
    return this.keep(names?.filter(({ label }) => !taken.has(map.identity(label))));
  }

  private keys(map: Slot): readonly OfferedName[] | undefined {
    const { writing } = this;
    if (!writing) return undefined;
    if (!means(map.schema, 'step')) return keyNames(writing, map.path, map.schema);
    const keys = [...(commandNamed(writing.rules.system.fight, titleOf(map))?.keys ?? []), ...COMMON_KEYS];
    return keys.filter((key) => !map.properties?.[key]).map((label) => ({ label, kind: 'key' }));
  }

  private values(slot: Slot): readonly OfferedName[] | undefined {
    const { writing } = this;
    const { path, schema, parent, step } = slot;
    if (!writing) return undefined;
    if (isExpression(slot)) return usableTraits(writing.rules, traitsAtHand(writing));
    if (means(parent?.schema, 'step')) return this.inStep(writing, step);
    const names = valueNames(writing, { path, schema, map: parent?.schema, typed: '' });
    if (!names)
      return (
        schema &&
        choicesOf(schema)
          .map(String)
          .map((label) => ({ label, kind: 'choice', detail: choiceLabel(slot, label) }))
      );
    const siblings = typeof step === 'number' ? (parent?.items.filter((_, index) => index !== step) ?? []) : [];
    const taken = means(schema, 'extends') ? [slot.of.sheet.name] : means(schema, 'technique-name') ? siblings : [];
    return names.filter(({ label }) => !taken.some((name) => typeof name === 'string' && sameName(name, label)));
  }

  private inStep(writing: Writing, key: Slot['step']): OfferedName[] | undefined {
    if (key === 'do')
      return Array.from(commandsOf(writing.rules.system.fight), ([label, rule]) => ({
        label,
        kind: 'choice',
        detail: translate(rule.label),
      }));
    return key === 'by' || key === 'target' ? writing.fighters().map((label) => ({ label, kind: 'sheet' })) : undefined;
  }

  private about(source: OfferedName['source']): string | undefined {
    if (!source || !this.writing || 'sheet' in source) return undefined;
    if ('help' in source) return source.help;
    return describeEffects(this.writing.rules, source.condition, source.condition.name).join();
  }

  /** A trait is offered under one of its names only. */
  private keep(names: readonly OfferedName[] = []): number | undefined {
    const system = this.writing?.rules.system;
    const unique = new Map<string, Suggested>();
    for (const { label, kind, detail, source } of names) {
      const key = kind === 'trait' && system ? traitKey(system, label) : normalizeName(label);
      if (unique.has(key)) continue;
      const about = this.about(source);
      unique.set(key, { label, detail: about ?? detail, about });
    }
    if (unique.size === 0) return undefined;
    const list = [...unique.values()];
    const text = JSON.stringify(list);
    if (!this.places.has(text)) this.places.set(text, this.lists.push(list) - 1);
    return this.places.get(text);
  }
}
