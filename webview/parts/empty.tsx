import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from '../controls/icon';

export interface EmptyProps {
  readonly icon: IconName;
  readonly title: string;
  readonly text: string;
  /** The ways out of it. */
  readonly children?: ComponentChildren;
}

export function Empty({ icon, title, text, children }: EmptyProps): VNode {
  return (
    <div class="empty">
      <Icon name={icon} />
      <h2>{title}</h2>
      <p class="muted">{text}</p>
      {children}
    </div>
  );
}
