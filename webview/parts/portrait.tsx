import type { VNode } from 'preact';
import type { PortraitView } from '../../src/table/view/portrait';
import { useImage } from './portrait-image';
import './portrait.css';

interface PortraitProps {
  readonly portrait: PortraitView;
  /** For a pawn, a card, a row of a list and a sheet's header. CSS can set another with `--portrait-size`. */
  readonly size?: 'tiny' | 'small' | 'medium' | 'large';
}

/** A character's image, or its initials. It always stands beside the name, so screen readers skip it. */
export function Portrait({ portrait: { initials, hue, image, badge }, size = 'medium' }: PortraitProps): VNode {
  const address = useImage(image);
  return (
    <span
      class={`portrait portrait-${size}`}
      style={{ '--hue': hue, '--letters': Math.max(2, initials.length) }}
      data-initials={address === undefined ? initials : undefined}
      data-badge={address === undefined ? undefined : badge}
      aria-hidden="true"
    >
      {address !== undefined && <img src={address} alt="" draggable={false} />}
    </span>
  );
}
