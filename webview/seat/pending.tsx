import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SeatView, WaiterView } from '../../src/table/seats/seat-view';
import type { DrawnSheet } from '../../src/table/view/sheet';
import { t } from '../../src/text/translate';
import { Button } from '../controls';
import { useKept } from '../host';
import { usePanelActions } from '../panel-actions';
import { Banner } from '../parts/banner';
import { NO_CHOICE } from '../sheets/choice';
import { RollSettings } from '../sheets/roll-settings';

export interface PendingProps {
  readonly seat: SeatView;
  readonly drawn: DrawnSheet | undefined;
  readonly onRolled: () => void;
}

function CalledRoll({ call, drawn, onRolled }: Omit<PendingProps, 'seat'> & { readonly call: WaiterView }): VNode {
  const { roll } = usePanelActions();
  const [choice, setChoice] = useState(NO_CHOICE);
  const send = async (): Promise<void> => {
    if (await roll('waiting', { id: call.id, action: 'accept', boosts: choice.boosts })) onRolled();
  };
  return (
    <div class="called-roll" role="group" aria-label={call.text}>
      <p role="status">
        {t('The game master asks you to roll')} <b>{call.text}</b>
      </p>
      <div class="row">
        <Button onClick={() => void send()}>{t('Roll the dice')}</Button>
        {drawn && <RollSettings drawn={drawn} choice={choice} onChoose={setChoice} brief />}
      </div>
    </div>
  );
}

function verdictText({ outcome, text }: NonNullable<SeatView['verdict']>): string {
  if (outcome === 'accepted') return t('Accepted: {text}', { text });
  return outcome === 'declined'
    ? t('Declined: {text}', { text })
    : t('Not played, since the fight moved on: {text}', { text });
}

/** What the game master asks of the player, and what the player has asked of them. */
export function Pending({ seat: { waiting, verdict }, ...props }: PendingProps): VNode {
  const { act } = usePanelActions();
  const [read, setRead] = useKept('verdict', '');
  return (
    <div class="pending">
      {waiting.map((waiter) => {
        const { id, text, waitsFor } = waiter;
        if (waitsFor === 'roll') return <CalledRoll key={id} call={waiter} {...props} />;
        const told =
          waitsFor === 'yes'
            ? t('Waiting for the game master: {text}', { text })
            : t('To be played in its turn: {text}', { text });
        return (
          <Banner key={id} tone="info" text={told}>
            <Button appearance="secondary" onClick={() => void act('waiting', { id, action: 'drop' })}>
              {t('Take back')}
            </Button>
          </Banner>
        );
      })}
      {verdict && verdict.id !== read && (
        <Banner
          tone={verdict.outcome === 'accepted' ? 'info' : 'warning'}
          text={verdictText(verdict)}
          onDismiss={() => setRead(verdict.id)}
        />
      )}
    </div>
  );
}
