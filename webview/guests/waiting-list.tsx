import type { VNode } from 'preact';
import type { WaitingView } from '../../src/table/seats/master-view';
import { t } from '../../src/text/translate';
import { Button } from '../controls';
import { usePanelActions } from '../panel-actions';
import './guests.css';

interface RowProps {
  readonly lead: string;
  readonly text: string;
  readonly remark?: string;
  readonly buttons: readonly [accept: string, drop: string];
  /** The game master's answer is what comes next. */
  readonly isDue: boolean;
  readonly onAccept: () => unknown;
  readonly onDrop: () => unknown;
}

function Row({ lead, text, remark, buttons: [accept, drop], isDue, onAccept, onDrop }: RowProps): VNode {
  return (
    <li aria-label={text}>
      <p class="grow">
        <span class="tag">{lead}</span> {text}
        {remark !== undefined && <span class="remark muted small">{remark}</span>}
      </p>
      <Button appearance={isDue ? 'primary' : 'secondary'} onClick={onAccept}>
        {accept}
      </Button>
      <Button appearance="secondary" onClick={onDrop}>
        {drop}
      </Button>
    </li>
  );
}

function wordsFor(waitsFor: WaitingView['list'][number]['waitsFor']): Pick<RowProps, 'lead' | 'buttons'> {
  if (waitsFor === 'yes') return { lead: t('Asks'), buttons: [t('Accept'), t('Decline')] };
  if (waitsFor === 'turn') return { lead: t('Played when you go on'), buttons: [t('Play it'), t('Decline')] };
  return { lead: t('To roll'), buttons: [t('Roll for them'), t('Cancel')] };
}

/** What the players have asked for, and what they have been asked. It stays in sight on every tab. */
export function WaitingList({ waiting: { list, ready, dice } }: { readonly waiting: WaitingView }): VNode | null {
  const { act, roll } = usePanelActions();
  if (list.length + ready.length === 0 && !dice) return null;
  return (
    <ul class="waiting-list" aria-label={t('Waiting')} aria-live="polite">
      {dice && (
        <Row
          lead={t('Real dice')}
          text={dice.name === undefined ? dice.text : t('{by}: {label}', { by: dice.name, label: dice.text })}
          buttons={[dice.name === undefined ? t('Roll the dice') : t('Roll for them'), t('Cancel')]}
          isDue={dice.name === undefined}
          onAccept={() => roll('owedDice', { action: 'roll' })}
          onDrop={() => act('owedDice', { action: 'drop' })}
        />
      )}
      {list.map(({ id, waitsFor, ...words }) => (
        <Row
          key={id}
          {...words}
          {...wordsFor(waitsFor)}
          isDue={waitsFor === 'yes'}
          onAccept={() => (waitsFor === 'roll' ? roll : act)('waiting', { id, action: 'accept' })}
          onDrop={() => act('waiting', { id, action: 'drop' })}
        />
      ))}
      {ready.length > 0 && (
        <li>
          <p>
            <span class="tag">{t('Ready to go on')}</span> {ready.join(', ')}
          </p>
        </li>
      )}
    </ul>
  );
}
