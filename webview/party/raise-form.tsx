import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RatingsView } from '../../src/table/party/raise';
import type { Who } from '../../src/table/upkeep/subject';
import { t } from '../../src/text/translate';
import { Button, Labeled, NumberInput } from '../controls';
import { useAnswer } from '../host';
import { usePanelActions } from '../panel-actions';
import { Banner } from '../parts/banner';
import { Form } from '../parts/form';

export interface RaiseFormProps {
  readonly who: Who;
  readonly ratings: RatingsView;
  readonly onAnswer: (accepted: boolean) => void;
}

const NEW_SKILL = 'new';

function idOf({ kind, name }: { readonly kind: string; readonly name: string }): string {
  return `${kind}:${name}`;
}

/** Spends experience on one trait. It tells what would be written, or why nothing can be, before the click. */
export function RaiseForm({ who, ratings, onAnswer }: RaiseFormProps): VNode {
  const { act } = usePanelActions();
  const [chosen, setChosen] = useState('');
  const [newName, setNewName] = useState('');
  const [points, setPoints] = useState<number | null>(1);
  const [price, setPrice] = useState<number | null>(null);

  const rating = ratings.groups.flatMap((group) => group.ratings).find((each) => idOf(each) === chosen);
  const { kind, name } = rating ?? { kind: 'skill', name: chosen === NEW_SKILL ? newName.trim() : '' };
  const raise = name !== '' && points !== null ? { kind, name, points, price: price ?? undefined } : undefined;
  const answer = useAnswer('quoteRaise', raise && { who, raise }, ratings);
  const quote = answer?.value;
  const obstacle = answer?.refusal ?? quote?.obstacle;
  const spend = async (): Promise<void> => {
    if (raise) onAnswer(await act('raise', { who, raise, seen: (rating ?? quote)?.score ?? 0 }));
  };
  const isReady = quote !== undefined && obstacle === undefined && (price ?? quote.price) !== null;

  return (
    <Form class="raise" label={t('Spend experience')} onSubmit={() => void spend()}>
      <h3>{t('Spend experience')}</h3>
      <Labeled label={t('Trait to raise')}>
        <select
          value={chosen}
          onChange={({ currentTarget }) => {
            setChosen(currentTarget.value);
            // A price that was typed was meant for the last trait.
            setPrice(null);
          }}
        >
          <option value="">—</option>
          <option value={NEW_SKILL}>{t('A new skill…')}</option>
          {ratings.groups.map(({ title, ratings: listed }) => (
            <optgroup key={title} label={title}>
              {listed.map((each) => (
                <option key={idOf(each)} value={idOf(each)}>
                  {`${each.name} (${each.score}${ratings.percentages ? '%' : ''})`}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </Labeled>
      {chosen === NEW_SKILL && (
        <Labeled label={t('Name of the skill')}>
          <input value={newName} maxLength={100} onInput={({ currentTarget }) => setNewName(currentTarget.value)} />
        </Labeled>
      )}
      <div class="row">
        <Labeled label={t('Raise it by')}>
          <NumberInput value={points} min={1} percent={ratings.percentages} onChange={setPoints} />
        </Labeled>
        <Labeled label={t('Price')}>
          <NumberInput value={price} min={0} placeholder={String(quote?.price ?? '?')} onChange={setPrice} />
        </Labeled>
      </div>
      {quote && <p class="muted small">{quote.source}</p>}
      <p role="status">{quote?.summary}</p>
      {[...(obstacle === undefined ? [] : [obstacle]), ...(quote?.warnings ?? [])].map((text) => (
        <Banner key={text} tone="warning" text={text} />
      ))}
      <div class="row">
        <Button disabled={!isReady} onClick={() => void spend()}>
          {t('Spend')}
        </Button>
      </div>
    </Form>
  );
}
