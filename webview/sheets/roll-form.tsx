import type { VNode } from 'preact';
import type { SheetRollRequest } from '../../src/table/protocol/requests';
import type { RollPreview } from '../../src/table/view/rolls';
import type { RollView } from '../../src/table/view/rolls';
import { percent } from '../../src/text/figures';
import { t } from '../../src/text/translate';
import { Button, Labeled, Select } from '../controls';
import { usePanelActions } from '../panel-actions';
import { useAnswer } from '../host';
import { Plot } from '../odds/plot';
import { Banner } from '../parts/banner';
import { Form } from '../parts/form';
import { RollEntry } from '../rolls/roll-entry';
import type { DrawnSheetProps } from './choice';
import { RollSettings } from './roll-settings';

/** A sheet with what is picked on it. */
export interface Picked extends DrawnSheetProps {
  readonly key: string;
  readonly roller: SheetRollRequest | undefined;
}

export interface RollFormProps {
  readonly own: Picked;
  /** The other side of an opposed check. */
  readonly rival: Picked | undefined;
  readonly rivals: readonly Picked[];
  readonly onRival: (key: string | undefined) => void;
  readonly last: RollView | undefined;
}

function Odds({
  preview,
  own,
  rival,
}: Pick<RollFormProps, 'own' | 'rival'> & { readonly preview: RollPreview }): VNode {
  if ('plot' in preview) return <Plot odds={preview.plot} />;
  const { first, nobody, second } = preview.opposed;
  const shares = [
    { name: own.drawn.name, chance: first, color: 'var(--pv-side-0)' },
    { name: t('Nobody'), chance: nobody, color: 'var(--pv-track)' },
    { name: rival?.drawn.name, chance: second, color: 'var(--pv-side-1)' },
  ];
  return (
    <div class="opposed">
      <div class="shares">
        {shares.map(({ chance, color }) => (
          <span key={color} style={{ flexGrow: chance, background: color }} />
        ))}
      </div>
      <p>
        {shares.map(({ name, chance, color }) => (
          <span key={color}>
            {name} <b>{percent(chance)}</b>
          </span>
        ))}
      </p>
    </div>
  );
}

function Side({ picked, opposed }: { readonly picked: Picked; readonly opposed: boolean }): VNode {
  const { drawn, choice, onChoose, roller } = picked;
  return (
    <div class="roller" role="group" aria-label={drawn.name}>
      <p>
        {opposed && <span class="muted">{drawn.name} · </span>}
        {roller ? <b>{roller.label}</b> : t('Click what this character rolls.')}
      </p>
      {roller && <RollSettings drawn={drawn} choice={choice} onChoose={onChoose} brief={opposed} />}
    </div>
  );
}

export function RollForm({ own, rival, rivals, onRival, last }: RollFormProps): VNode {
  const actions = usePanelActions();
  const request = own.roller && (!rival || rival.roller) ? { roller: own.roller, rival: rival?.roller } : undefined;
  const preview = useAnswer('preview', request, JSON.stringify([own.drawn, rival?.drawn]));
  const roll = (): void => {
    if (request) void actions.roll('roll', request);
  };
  const options = [{ value: '', label: '—' }, ...rivals.map(({ key, drawn }) => ({ value: key, label: drawn.name }))];
  const hint = own.drawn.rolling.skillTakesAttribute
    ? t('Click an attribute and a skill to roll them.')
    : t('Click a trait to roll it.');
  return (
    <Form class="dock roll-dock" label={t('Roll')} onSubmit={roll}>
      {last && (
        <div class="last-roll" role="status">
          <RollEntry entry={last} />
        </div>
      )}
      {actions.refusal}
      {own.roller || rival ? (
        <div class="drawer roll-form">
          {preview?.value && <Odds preview={preview.value} own={own} rival={rival} />}
          {preview?.value?.warnings.map((text) => (
            <Banner key={text} tone="warning" text={text} />
          ))}
          {preview?.refusal !== undefined && <p class="muted">{preview.refusal}</p>}
          <Side picked={own} opposed={rival !== undefined} />
          {rival && <Side picked={rival} opposed />}
        </div>
      ) : (
        <p class="muted">{hint}</p>
      )}
      <footer class="row">
        <Button disabled={!request} onClick={roll}>
          {t('Roll the dice')}
        </Button>
        {rivals.length > 0 && (
          <Labeled label={t('Opposed by')}>
            <Select
              label={t('Opposed by')}
              value={rival?.key ?? ''}
              options={options}
              onChange={(key) => onRival(key || undefined)}
            />
          </Labeled>
        )}
        {actions.switches}
      </footer>
    </Form>
  );
}
