import type { VNode } from 'preact';

export interface DotsProps {
  readonly filled: number;
  /** With the empty ones. */
  readonly length?: number;
  /** Diamonds, which tell a second row from the first. */
  readonly extra?: boolean;
}

/** For the eye alone: whoever draws them also gives their number. */
export function Dots({ filled, length = filled, extra }: DotsProps): VNode {
  return (
    <span class={extra ? 'rating extra' : 'rating'} aria-hidden="true">
      {Array.from({ length }, (_, index) => (
        <i key={index} class={index < filled ? 'filled' : undefined} />
      ))}
    </span>
  );
}
