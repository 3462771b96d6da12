/** The form of a command, as plain translated data: the panel draws it without knowing the game. */
export type Field = {
  readonly key: string;
  readonly label: string;
  /** Seldom changed, so the panel folds it away. */
  readonly advanced: boolean;
} & (
  | {
      readonly type: 'number';
      readonly value: number | null;
      readonly min: number;
      readonly max: number;
      /** It is a percentage. */
      readonly percent?: true;
    }
  | {
      readonly type: 'choice';
      readonly value: string | null;
      readonly optional: boolean;
      readonly options: readonly FieldOption[];
    }
  | {
      readonly type: 'choices';
      readonly value: readonly string[];
      /** None need be ticked. */
      readonly optional?: true;
      readonly options: readonly FieldOption[];
    }
  | { readonly type: 'flag'; readonly value: boolean }
  | { readonly type: 'text'; readonly value: string; readonly optional: boolean }
);

export interface FieldOption {
  readonly value: string;
  readonly label: string;
  /** What it is and what it does, in a few lines, for whoever must choose. */
  readonly description?: string;
  /** The id of the fighter that it names. */
  readonly fighter?: number;
  /** Why it cannot be chosen now. */
  readonly refusal?: string;
}
