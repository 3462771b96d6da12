/** Bounds far above real use. A file that passes one gets a finding, and the others are still checked. */
export const FILE_LIMITS = {
  bytes: 1_000_000,
  /** A portrait goes whole into each page and export that shows it. */
  imageBytes: 5_000_000,
  nesting: 64,
  /** The values that a file's aliases may stand for, once expanded. */
  aliasedValues: 50_000,

  /** So many mean that the file is something other than YAML. The first ones say enough. */
  syntaxFaults: 20,
  /** The rest of a file is not read once so many of its sheets cannot be. */
  brokenSheets: 1000,
  /** The characters in one chain of `extends`. */
  lineage: 32,
} as const;
