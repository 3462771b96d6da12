import { t } from '../../text/translate';
import { finding, proposal, type Finding, type Fix } from '../findings';
import { replace, type Range } from '../ranges';

const MARKER = /^(<{7}(?!<).*|\|{7}(?!\|).*|={7}$|>{7}(?!>).*)(?:\r?\n)?/gm;

/** Its line, with the line break. */
interface Marker extends Range {
  readonly text: string;
}

function conflictAt({ start, text }: Marker, ...fixes: Fix[]): Finding {
  const message = t('Git left a merge conflict here. Keep one version, and remove the marker lines.');
  return finding('merge-conflict', { start, end: start + text.length }, message, ...fixes);
}

/** Takes the markers of one conflict: the two ends, the middle and, before it, maybe that of the common ancestor. */
function wholeConflict(markers: readonly Marker[]): Finding | undefined {
  const [first, second, middle, last] = [markers[0], markers[1], markers.at(-2), markers.at(-1)];
  if (!first || !second || !middle || !last) return undefined;
  const cut = (from: Range, to: Range): Fix['edits'][number] => replace({ start: from.start, end: to.end }, '');
  return conflictAt(
    first,
    proposal(t('Keep the first version'), cut(first, first), cut(second, last)),
    proposal(t('Keep the second version'), cut(first, middle), cut(last, last)),
  );
}

export function conflicts(text: string): Finding[] {
  const markers = Array.from(text.matchAll(MARKER), ({ 0: line, 1: marks = '', index }) => ({
    text: marks,
    start: index,
    end: index + line.length,
  }));
  const signs = markers.map((marker) => marker.text.charAt(0)).join('');
  return Array.from(signs.matchAll(/<\|?=>|./g)).flatMap(({ 0: { length }, index }) => {
    const group = markers.slice(index, index + length);
    return (
      wholeConflict(group) ??
      group.map((stray) => conflictAt(stray, proposal(t('Remove the marker'), replace(stray, ''))))
    );
  });
}
