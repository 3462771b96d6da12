/** Bounds far above real use, so that a slip of the keyboard gets a message and never a frozen editor. */
export const LIMITS = {
  dice: 500,
  sides: 1000,
  number: 1_000_000_000,
  expressionLength: 1000,
  expressionDepth: 32,
  fighters: 200,
  /** The most that a sheet's schema takes for a gauge, and for the count of an item. */
  gauge: 1_000_000,
  items: 1000,
  /** On one fighter. */
  effects: 100,
  /** How often effects whose `when` reads each other's traits are gone through. */
  effectRounds: 10,
  eventsPerCommand: 100_000,
  textLength: 10_000,
  savedMegabytes: 64,
} as const;
