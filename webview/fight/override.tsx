import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Ruling } from '../../src/engine/dice/roll';
import type { FightView, LastRoll } from '../../src/table/view/fight';
import { t } from '../../src/text/translate';
import { Button, Labeled, NumberInput, Select } from '../controls';
import { usePanelActions } from '../panel-actions';
import { Form } from '../parts/form';

/** With more rolls, such as a crowd's initiative, one is chosen from a list. */
const MOST_SHOWN = 4;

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
  fight: { lastRolls, revision, step },
  onDone,
}: {
  readonly fight: FightView;
  readonly onDone: () => void;
}): VNode {
  const actions = usePanelActions();
  const [chosen, setChosen] = useState(0);
  const index = chosen < lastRolls.length ? chosen : 0;
  const options = lastRolls.map(({ text }, roll) => ({ value: String(roll), label: text }));
  return (
    <div class="rulings">
      {lastRolls.length === 0 && (
        <p class="muted">{t('The last command rolled nothing. Go back to a roll to override it.')}</p>
      )}
      {lastRolls.length > MOST_SHOWN && (
        <Select
          label={t('Roll')}
          value={String(index)}
          options={options}
          onChange={(roll) => setChosen(Number(roll))}
        />
      )}
      {lastRolls.map(
        (last, roll) =>
          (lastRolls.length <= MOST_SHOWN || roll === index) && (
            <RollRuling
              key={`${revision} ${roll}`}
              roll={last}
              onRule={(ruling) => void actions.roll('override', { roll, ruling }).then((done) => done && onDone())}
            />
          ),
      )}
      <div>
        <Button
          appearance="secondary"
          disabled={step === 0}
          onClick={() => void actions.act('goTo', { step: step - 1 })}
        >
          {t('One command back')}
        </Button>
      </div>
    </div>
  );
}
