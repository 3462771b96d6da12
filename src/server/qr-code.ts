import { encode } from 'uqr';
import type { LinkView } from '../table/seats/guests';

/** The blank margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

export function qrCode(text: string): LinkView['code'] {
  const { size, data } = encode(text, { ecc: 'M', border: QUIET_ZONE });
  const rows = data.map((row, y) => {
    const runs = row.map(Number).join('').matchAll(/1+/g);
    return Array.from(runs, ({ 0: run, index: x }) => `M${x} ${y}h${run.length}v1h-${run.length}z`).join('');
  });
  return { size, path: rows.join('') };
}
