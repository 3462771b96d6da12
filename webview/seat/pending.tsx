import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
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

const GOOD_NEWS_MILLISECONDS = 8000;

function CalledRoll({ call, drawn, onRolled }: Omit<PendingProps, 'seat'> & { readonly call: WaiterView }): VNode {
  const { roll } = usePanelActions();
  const [choice, setChoice] = useState(NO_CHOICE);
  const send = async (): Promise<void> => {
    const isRolled = await roll('waiting', { id: call.id, action: 'accept', boosts: choice.boosts });
    if (isRolled && !call.isBlind) onRolled();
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
  if (outcome === 'blind') return t('Rolled, and only the game master sees the result: {text}', { text });
  return outcome === 'declined'
    ? t('Declined: {text}', { text })
    : t('Not played, since the fight moved on: {text}', { text });
}

/** What the game master asks of the player, and what the player has asked of them. */
export function Pending({ seat: { waiting, verdict }, ...props }: PendingProps): VNode {
  const { act } = usePanelActions();
  const [read, setRead] = useKept('verdict', '');
  const isGoodNews = verdict?.outcome === 'accepted' || verdict?.outcome === 'blind';
  useEffect(() => {
    const timer = isGoodNews ? setTimeout(() => setRead(verdict.id), GOOD_NEWS_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [verdict?.id]);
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
          tone={isGoodNews ? 'info' : 'warning'}
          text={verdictText(verdict)}
          onDismiss={() => setRead(verdict.id)}
        />
      )}
    </div>
  );
}
