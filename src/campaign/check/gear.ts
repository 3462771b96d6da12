import type { Character, CommonArmorSheet, CommonCharacterSheet, NamedSheet } from '../../engine/game';
import type { Sheet } from '../sheet';
import { resolve } from './references';
import type { CheckContext } from './result';

/** What a list of techniques leads to. */
export interface Techniques {
  /** Less those that only say “none”. */
  readonly names: readonly string[];
  readonly sheets: readonly Sheet[];
  /** A name is no sheet's. */
  readonly unresolved: boolean;
}

export function techniquesNamed(written: readonly string[] = [], system: string, context: CheckContext): Techniques {
  const found = written.flatMap((name) => resolve({ kind: 'technique', name, path: [] }, system, context) ?? []);
  return {
    names: found.map(({ name }) => name),
    sheets: [...new Set(found.flatMap(({ sheet }) => sheet ?? []))],
    unresolved: found.some(({ sheet }) => !sheet),
  };
}

export interface Equipped {
  readonly character: Character;
  /** The armor and the techniques that the sheet names. */
  readonly needs: readonly Sheet[];
  readonly unresolved: boolean;
}

/** A character's values with the sheets that they name, less any that has a faulty value or is of another game. */
export function equipped(written: CommonCharacterSheet, system: string, context: CheckContext): Equipped {
  const usable = (sheet: Sheet | undefined): NamedSheet[] =>
    sheet?.system === system && !sheet.damage ? [context.result(sheet).expanded ?? []].flat() : [];
  const { armor: worn, ...unarmored } = written;
  const name = typeof worn === 'object' ? worn.name : worn;
  const named = name === undefined ? undefined : resolve({ kind: 'armor', name, path: [] }, system, context);
  const armor: CommonArmorSheet | undefined = usable(named?.sheet)[0];
  const own = techniquesNamed(written.techniques, system, context);
  const armorTechniques = techniquesNamed(armor?.techniques, system, context).sheets.flatMap(usable);
  return {
    character: {
      sheet: { ...(named ? written : unarmored), ...(written.techniques && { techniques: own.names }) },
      ...(armor && { armor }),
      techniques: own.sheets.flatMap(usable),
      ...(armorTechniques.length > 0 && { armorTechniques }),
    },
    needs: [...(named?.sheet ? [named.sheet] : []), ...own.sheets],
    unresolved: (named !== undefined && !named.sheet) || own.unresolved,
  };
}
