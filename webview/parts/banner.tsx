import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../src/text/translate';
import { IconButton } from '../controls';

export interface BannerProps {
  readonly tone: 'error' | 'warning' | 'info';
  readonly text: string;
  readonly onDismiss?: () => void;
  /** What can be done about it. */
  readonly children?: ComponentChildren;
}

export function Banner({ tone, text, onDismiss, children }: BannerProps): VNode {
  return (
    <div class={`banner ${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      <span class="grow">{text}</span>
      {children}
      {onDismiss && <IconButton icon="close" label={t('Dismiss')} onClick={onDismiss} />}
    </div>
  );
}
