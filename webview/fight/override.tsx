import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Ruling } from '../../src/engine/dice/roll';
import type { FightView, LastRoll } from '../../src/table/view/fight';
import { t } from '../../src/text/translate';
import { Button, Labeled, NumberInput } from '../controls';
import { usePanelActions } from '../panel-actions';
import { Form } from '../parts/form';

function RollRuling({ roll, onRule }: { readonly roll: LastRoll; readonly onRule: (ruling: Ruling) => void }): VNode {
  const [total, setTotal] = useState<number | null>(roll.total);
  const setTotalTo = (): void => {
    if (total !== null) onRule(total);
  };
  return (
    <Form class="ruling" label={roll.text} onSubmit={setTotalTo}>
      <p>{roll.text}</p>
      <div class="row">
        {roll.success !== null && (
          <Button onClick={() => onRule(roll.success ? 'failure' : 'success')}>
            {roll.success ? t('Make it fail') : t('Make it succeed')}
          </Button>
        )}
        <Labeled label={t('Total')}>
          <NumberInput value={total} onChange={setTotal} />
        </Labeled>
        <Button appearance="secondary" disabled={total === null || total === roll.total} onClick={setTotalTo}>
          {t('Set the total')}
        </Button>
        {roll.overruled && (
          <Button appearance="secondary" onClick={() => onRule('rolled')}>
            {t('Back to the dice')}
          </Button>
        )}
      </div>
    </Form>
  );
}

/** The game master's last word on the rolls of the last command. */
export function Override({
  fight: { lastRolls, revision },
  onDone,
}: {
  readonly fight: FightView;
  readonly onDone: () => void;
}): VNode {
  const actions = usePanelActions();
  return (
    <div class="rulings">
      {lastRolls.length === 0 && (
        <p class="muted">{t('The last command rolled nothing. Undo back to a roll to override it.')}</p>
      )}
      {lastRolls.map((last, roll) => (
        <RollRuling
          key={`${revision} ${roll}`}
          roll={last}
          onRule={(ruling) => void actions.roll('override', { roll, ruling }).then((done) => done && onDone())}
        />
      ))}
    </div>
  );
}
