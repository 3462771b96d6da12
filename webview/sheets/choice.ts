import type { SheetRollRequest } from '../../src/table/protocol/requests';
import type { DrawnSheet } from '../../src/table/view/sheet';
import type { TraitView } from '../../src/table/view/vitals';

/** What is picked on a sheet, and the roll form's settings. */
export interface Choice {
  readonly traits: readonly Pick<TraitView, 'name' | 'kind'>[];
  /** In place of traits. */
  readonly technique?: string;
  readonly named?: string;
  /** `undefined` is the roll's own or the game's usual one, and `null` is none. */
  readonly difficulty?: number | null;
  readonly modifier: number | null;
  readonly boosts: Readonly<Record<string, number>>;
}

export interface DrawnSheetProps {
  readonly drawn: DrawnSheet;
  readonly choice: Choice;
  readonly onChoose: (choice: Choice) => void;
}

export const NO_CHOICE: Choice = { traits: [], modifier: null, boosts: {} };

/** A skill keeps the attribute beside it, and the reverse, in a game that rolls them together. */
export function withTrait({ rolling }: DrawnSheet, choice: Choice, { name, kind }: TraitView): Choice {
  const { technique, named, ...kept } = choice;
  const picked = choice.traits.some((trait) => trait.name === name);
  const pairs = (other: TraitView['kind']): boolean =>
    rolling.skillTakesAttribute && other !== kind && other !== 'other' && kind !== 'other';
  const others = choice.traits.filter((trait) => pairs(trait.kind));
  const traits = picked ? others : kind === 'attribute' ? [{ name, kind }, ...others] : [...others, { name, kind }];
  return { ...kept, traits };
}

export function difficultyOf({ rolling }: DrawnSheet, { traits, difficulty }: Choice): number | null | undefined {
  return difficulty === undefined && traits.length > 0 ? rolling.usualDifficulty : difficulty;
}

/** What the roll form adds to a roll. */
export function settingsOf(
  drawn: DrawnSheet,
  choice: Choice,
): Omit<SheetRollRequest['roll'], 'expression' | 'technique'> {
  const { modifier, boosts } = choice;
  return drawn.rolling.isRuled
    ? { boosts }
    : { difficulty: difficultyOf(drawn, choice), modifier: modifier ?? 0, boosts };
}

/** `undefined` while nothing is picked, or what was picked has left the sheet. */
export function rollerOf(sheet: string, drawn: DrawnSheet, choice: Choice): SheetRollRequest | undefined {
  const { technique, named } = choice;
  const settings = settingsOf(drawn, choice);
  if (technique !== undefined) return { sheet, label: technique, roll: { technique, ...settings } };
  const traits = choice.traits.filter(({ name }) => drawn.traits.some((trait) => trait.name === name));
  const expression =
    drawn.rolls.find(({ name }) => name === named)?.expression ?? traits.map(({ name }) => name).join(' + ');
  return expression === '' ? undefined : { sheet, label: named ?? expression, roll: { expression, ...settings } };
}
