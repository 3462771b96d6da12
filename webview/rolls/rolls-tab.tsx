import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RollView } from '../../src/table/view/rolls';
import { t } from '../../src/text/translate';
import { Button, TextInput } from '../controls';
import { usePanelActions } from '../panel-actions';
import { Empty } from '../parts/empty';
import { Form } from '../parts/form';
import { RollEntry } from './roll-entry';

export function RollsTab({ rolls }: { readonly rolls: readonly RollView[] }): VNode {
  const actions = usePanelActions();
  const [expression, setExpression] = useState('');
  const roll = (): void => void actions.roll('freeRoll', { expression });
  return (
    <>
      {rolls.length === 0 ? (
        <Empty
          icon="die"
          title={t('No roll yet')}
          text={t('The rolls made outside a fight are kept here, with each die and each term.')}
        />
      ) : (
        <div class="log" role="log" aria-label={t('Rolls')} tabIndex={0}>
          <ol class="listing">
            {rolls.map((entry) => (
              <li key={entry.id}>
                <RollEntry entry={entry} />
                <time class="muted small">{entry.when}</time>
              </li>
            ))}
          </ol>
        </div>
      )}
      <Form class="dock" label={t('Free dice')} onSubmit={roll}>
        {actions.refusal}
        <footer class="row free-dice">
          <TextInput
            label={t('Free dice')}
            placeholder="1d10! + 12 vs 15"
            value={expression}
            onChange={setExpression}
          />
          <Button disabled={expression.trim() === ''} onClick={roll}>
            {t('Roll the dice')}
          </Button>
          {actions.switches}
        </footer>
      </Form>
    </>
  );
}
