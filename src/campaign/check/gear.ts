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
  const found = written
    .map((name) => resolve({ kind: 'technique', name, path: [] }, system, context))
    .filter((meant) => meant !== undefined);
  return {
    names: found.map(({ name }) => name),
    sheets: [...new Set(found.map(({ sheet }) => sheet).filter((sheet) => sheet !== undefined))],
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
  const usable = (sheet: Sheet | undefined): NamedSheet | undefined =>
    sheet?.system === system && !sheet.damage ? context.result(sheet).expanded : undefined;
  const allUsable = ({ sheets }: Techniques): NamedSheet[] => sheets.map(usable).filter((sheet) => sheet !== undefined);
  const worn = written.armor;
  const name = typeof worn === 'object' ? worn.name : worn;
  const named = name === undefined ? undefined : resolve({ kind: 'armor', name, path: [] }, system, context);
  const armor: CommonArmorSheet | undefined = usable(named?.sheet);
  const own = techniquesNamed(written.techniques, system, context);
  const armorTechniques = allUsable(techniquesNamed(armor?.techniques, system, context));
  const sheet = { ...written };
  if (!named) delete sheet.armor;
  if (written.techniques) sheet.techniques = [...own.names];
  return {
    character: {
      sheet,
      ...(armor && { armor }),
      techniques: allUsable(own),
      ...(armorTechniques.length > 0 && { armorTechniques }),
    },
    needs: [...(named?.sheet ? [named.sheet] : []), ...own.sheets],
    unresolved: (named !== undefined && !named.sheet) || own.unresolved,
  };
}
