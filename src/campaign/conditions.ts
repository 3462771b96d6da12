import { hasValue, isList, PASSING_KEYS, VALUE_KEYS, type WrittenEffects } from '../engine/effects/effect';
import type { CommonArmorSheet, CommonCharacterSheet, CommonTechniqueSheet } from '../engine/game';
import type { EffectSheet } from '../generated/sheets/common';
import { normalizeName } from '../text/names';
import type { Settings } from './read/settings';

export type Condition = EffectSheet & { readonly name: string };

/** The effects that `paravent.yaml` lists, whose name alone stands for them in any sheet. */
export class Conditions {
  readonly list: readonly Condition[];
  /** A fault in `paravent.yaml` hides some of the list, so any name may be in it. */
  readonly isPartial: boolean;
  private readonly byName: ReadonlyMap<string, Condition>;
  private readonly faulty: ReadonlySet<string>;

  constructor(settings?: Settings) {
    this.list = settings?.values.conditions ?? [];
    const faulty = settings?.faultyConditions ?? [];
    this.isPartial = faulty.includes(undefined);
    this.byName = new Map(this.list.toReversed().map((condition) => [normalizeName(condition.name), condition]));
    this.faulty = new Set(faulty.map((name = '') => normalizeName(name)));
  }

  named(name: string): Condition | undefined {
    return this.byName.get(normalizeName(name));
  }

  /** It is listed with a mistake, so a sheet that names it would not do what was meant. */
  isFaulty(name: string): boolean {
    return this.faulty.has(normalizeName(name));
  }
}

/** Writes out the conditions that one sheet names, so that the engine need not know them. Lists keep their indexes. */
export class Expansion {
  /** One of the names is that of a faulty condition. */
  isIncomplete = false;

  constructor(private readonly conditions: Conditions) {}

  technique(sheet: CommonTechniqueSheet): CommonTechniqueSheet {
    return this.at(sheet, 'effect', sheet.use === 'passive');
  }

  armor(sheet: CommonArmorSheet): CommonArmorSheet {
    return this.at(sheet, 'modifiers', true);
  }

  character(sheet: CommonCharacterSheet): CommonCharacterSheet {
    const items = sheet.items?.map((item) => (typeof item === 'string' ? item : this.at(item, 'effect', false)));
    return { ...this.at(this.at(sheet, 'modifiers', true), 'conditions', false), ...(items && { items }) };
  }

  effects(written: WrittenEffects, standing = false): WrittenEffects {
    return isList(written) ? written.map((effect) => this.one(effect, standing)) : this.one(written, standing);
  }

  private at<Key extends string, Holder extends Partial<Record<Key, WrittenEffects>>>(
    holder: Holder,
    key: Key,
    standing: boolean,
  ): Holder {
    const written: WrittenEffects | undefined = holder[key];
    return written === undefined ? holder : { ...holder, [key]: this.effects(written, standing) };
  }

  /** A map takes the keys that it leaves out. One that always applies has no use for a duration. */
  private one(written: string | EffectSheet, standing: boolean): string | EffectSheet {
    const own = typeof written === 'string' ? { name: written } : written;
    if (own.name === undefined) return written;
    this.isIncomplete ||= this.conditions.isFaulty(own.name);
    const condition = this.conditions.named(own.name);
    if (!condition) return written;
    const leftOut = [...(standing ? PASSING_KEYS : []), ...(hasValue(own) ? VALUE_KEYS : [])];
    const taken = Object.entries(condition).filter(([key]) => !leftOut.includes(key));
    return { ...Object.fromEntries(taken), ...own, name: condition.name };
  }
}
