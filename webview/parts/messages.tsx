import type { VNode } from 'preact';
import type { Notice } from '../../src/table/protocol/updates';
import { Button } from '../controls';
import { ask } from '../host';
import { Banner } from './banner';

/** What the editor would show as notifications, if the panel were out of sight. */
export function Messages({ notices }: { readonly notices: readonly Notice[] }): VNode {
  const close = (id: number, clicked: boolean): void => void ask('notice', { id, clicked });
  return (
    <div class="messages">
      {notices.map(({ id, tone, text, button }) => (
        <Banner key={id} tone={tone} text={text} onDismiss={() => close(id, false)}>
          {button !== undefined && <Button onClick={() => close(id, true)}>{button}</Button>}
        </Banner>
      ))}
    </div>
  );
}
