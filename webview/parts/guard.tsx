import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { t } from '../../src/text/translate';
import { Button } from '../controls';
import { Banner } from './banner';

/** A part that fails to draw says so, and leaves the rest of the panel at work. */
export function Guard({ children }: { readonly children: ComponentChildren }): VNode {
  const [error, retry] = useErrorBoundary(console.error) as [unknown, () => void];
  if (!(error instanceof Error)) return <>{children}</>;
  return (
    <Banner tone="error" text={t('This part could not be drawn: {message}', { message: error.message })}>
      <Button onClick={retry}>{t('Retry')}</Button>
    </Banner>
  );
}
