import type { VNode } from 'preact';
import { Button } from './toolkit';

const EYE = 'M1.5 8S4 3.5 8 3.5 14.5 8 14.5 8 12 12.5 8 12.5 1.5 8 1.5 8zM10 8a2 2 0 1 1-4 0 2 2 0 0 1 4 0z';

const PATHS = {
  undo: 'M5.5 2.5l-3 3 3 3M2.5 5.5h7a4 4 0 0 1 0 8H6',
  redo: 'M10.5 2.5l3 3-3 3M13.5 5.5h-7a4 4 0 0 0 0 8H10',
  eye: EYE,
  hidden: `${EYE}M2.5 13.5l11-11`,
  die: 'M8 1.5l6 5v3l-6 5-6-5v-3zM8 1.5l-3 7 3 2 3-2zM2 9.5l3-1M14 9.5l-3-1M8 10.5v4',
  copy: 'M5.5 5.5h8v9h-8zM3.5 11.5h-1v-9h8v1',
  pause: 'M5.5 3v10M10.5 3v10',
  close: 'M4 4l8 8M12 4l-8 8',
  more: 'M4 6l4 4 4-4',
  less: 'M4 10l4-4 4 4',
  file: 'M3.5 1.5h6l3 3v10h-9zM9.5 1.5v3h3',
  warning: 'M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.1',
  swords: 'M2.5 2.5l10 10M13.5 2.5l-10 10M9.5 13l3.5-3.5M6.5 13L3 9.5',
  rest: 'M13.5 9.5a5.8 5.8 0 1 1-7-7 4.8 4.8 0 0 0 7 7z',
  edit: 'M2.5 13.5l1-3.5 7.5-7.5 2.5 2.5L6 12.5z',
  auto: 'M9 1.5L3.5 9H8l-1 5.5L12.5 7H8z',
  idea: 'M6 11.5h4M6.5 14h3M6 11.5c0-2-2.2-2.6-2.2-5.3a4.2 4.2 0 0 1 8.4 0c0 2.7-2.2 3.3-2.2 5.3',
  window: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  done: 'M3 8.5l3.5 3.5L13 4.5',
  next: 'M6 4l4 4-4 4',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  /** The tooltip, when it says more than `label`. */
  readonly title?: string;
  readonly disabled?: boolean;
  /** For a button that turns something on and off. */
  readonly pressed?: boolean;
  readonly onClick: () => void;
}

export function IconButton({ icon, label, title = label, ...button }: IconButtonProps): VNode {
  return (
    <Button appearance="icon" label={label} title={title} {...button}>
      <Icon name={icon} />
    </Button>
  );
}
