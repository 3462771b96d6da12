const SIDE_COLORS = 6;

export function sideColor(side: number): string {
  return `var(--pv-side-${side % SIDE_COLORS})`;
}
