import { normalizeName } from '../../text/names';
import type { Game } from '../game';
import type { PreparedCharacter } from './prepared';

export type RollSubject = { readonly expression: string } | { readonly technique: string };

/** What a typed text asks a character to roll. `label` is set for one of the sheet's `rolls`. */
export type MeantRoll = RollSubject & { readonly label?: string };

/** All that a character can be asked to roll. */
export interface Repertoire {
  readonly names: readonly string[];
  readonly named: ReadonlyMap<string, MeantRoll>;
}

export function repertoireOf<G extends Game>({ sheet, techniques }: PreparedCharacter<G>): Repertoire {
  const rolls: (readonly [string, MeantRoll])[] = [
    ...Object.entries(sheet.rolls ?? {}).map(([label, expression]) => [label, { label, expression }] as const),
    ...techniques.map(({ name }) => [name, { technique: name }] as const),
  ];
  return {
    names: rolls.map(([name]) => name),
    named: new Map(rolls.toReversed().map(([name, roll]) => [normalizeName(name), roll])),
  };
}
