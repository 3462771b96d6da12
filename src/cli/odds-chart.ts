const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

/** A bar that fills `share` of `width` columns, padded to that width. Anything above nothing shows. */
export function bar(share: number, width: number): string {
  const eighths = share > 0 ? Math.max(1, Math.round(share * width * 8)) : 0;
  return ('█'.repeat(Math.floor(eighths / 8)) + (EIGHTHS[eighths % 8] ?? '')).padEnd(width);
}

/** Indented rows in aligned columns. `alignment` has a letter for each column: `l` for left, `r` for right. */
export function columns(rows: readonly (readonly string[])[], alignment: string): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number): string =>
    alignment[column] === 'r' ? cell.padStart(width(column)) : cell.padEnd(width(column));
  return rows.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd());
}
