import type { VNode } from 'preact';
import { Portrait } from '../parts/portrait';
import type { PictureProps, Stops } from './picture';
import './strip.css';

/** More would push the fighters' cards out of sight. */
const MOST_AT_A_STOP = 8;

export function Strip({ title, stops, tokens }: Stops & Pick<PictureProps<never>, 'tokens'>): VNode | null {
  const taken = stops
    .map((stop) => ({ ...stop, pawns: stop.fighters.flatMap((id) => tokens.get(id) ?? []).filter(({ out }) => !out) }))
    .filter(({ pawns }) => pawns.length > 0);
  if (taken.length === 0) return null;
  return (
    <ol class="strip" aria-label={title} title={title}>
      {taken.map(({ label, isCurrent, pawns }) => (
        <li key={label} aria-current={isCurrent ? 'step' : undefined}>
          <b>{label}</b>
          {pawns.slice(0, MOST_AT_A_STOP).map(({ name, portrait, color, awaited }, index) => (
            <span
              key={index}
              class={awaited ? 'strip-pawn awaited' : 'strip-pawn'}
              style={{ '--side': color }}
              role="img"
              aria-label={name}
              title={name}
            >
              <Portrait portrait={portrait} size="tiny" />
            </span>
          ))}
          {pawns.length > MOST_AT_A_STOP && (
            <span
              title={pawns
                .slice(MOST_AT_A_STOP)
                .map(({ name }) => name)
                .join(', ')}
            >
              +{pawns.length - MOST_AT_A_STOP}
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}
