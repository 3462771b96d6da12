import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Command, Offer } from '../../src/engine/fight/command';
import type { FightView } from '../../src/table/view/fight';
import { t } from '../../src/text/translate';
import { Button, IconButton } from '../controls';
import { useAnswer } from '../host';
import { ForecastBadge } from '../odds/forecast';
import { Form } from '../parts/form';
import { techniqueOf } from './arrange';
import { commandOf, descriptionOf, editedFields, type Edits, type FieldValue } from './edits';
import { FieldPart } from './field';

/** The form that the game master is working on, for its detailed forecast. */
export interface Focus {
  readonly title: string;
  readonly command: Command;
  readonly edit: (key: string, value: FieldValue) => void;
}

export interface OfferRowProps {
  readonly offer: Offer;
  readonly fight: FightView;
  readonly primary: boolean;
  /** Whose offer it is, when that does not go without saying. */
  readonly who?: string;
  readonly onPlay: (command: Command) => Promise<boolean>;
  /** Set on the row in focus. */
  readonly report?: (focus: Focus) => void;
  readonly onFocus: () => void;
}

function titleOf({ label, variant }: Offer): string {
  return variant === undefined ? label : `${label} · ${variant}`;
}

/** A command with its form on one line: one click plays it as it stands. */
export function OfferRow({ offer, fight, primary, who, onPlay, report, onFocus }: OfferRowProps): VNode {
  const [edits, setEdits] = useState<Edits>({});
  const [unfolded, setUnfolded] = useState(false);
  const fields = editedFields(offer, edits);
  const command = commandOf(offer, fields);
  const { refusal, help } = offer;
  const { revision } = fight;
  const forecastable = refusal === undefined && fight.forecast.includes(command.do);
  const forecast = useAnswer('forecast', forecastable ? { command, detailed: false } : undefined, revision)?.value;
  const mayVary = forecastable && offer.variant !== undefined && Object.keys(edits).length > 0;
  const variant = useAnswer('variant', mayVary ? { command } : undefined, revision)?.value ?? offer.variant;
  const title = titleOf({ ...offer, variant });

  const edit = (key: string, value: FieldValue): void => setEdits((held) => ({ ...held, [key]: value }));
  useEffect(() => report?.({ title, command, edit }), [report, title, JSON.stringify(command), revision]);

  const play = (): void => {
    if (refusal === undefined) void onPlay(command).then((accepted) => accepted && setEdits({}));
  };
  const shown = refusal === undefined ? fields.filter(({ advanced }) => unfolded || !advanced) : [];
  const description = descriptionOf(offer, fields);

  return (
    <div class="offer" onFocusIn={onFocus}>
      <Form class="form" label={who === undefined ? title : `${who} · ${title}`} onSubmit={play}>
        <Button
          appearance={primary ? 'primary' : 'secondary'}
          disabled={refusal !== undefined}
          title={[title, help, description].join('\n').trim()}
          onClick={play}
        >
          {/* The line under a technique gives its cost. */}
          {techniqueOf(offer) ?? title}
        </Button>
        <div class={shown[0]?.label === offer.label ? 'fields echo' : 'fields'}>
          {forecastable && <span class="chance">{forecast && <ForecastBadge forecast={forecast} />}</span>}
          {who !== undefined && (
            <span class="who clip" title={who}>
              {who}
            </span>
          )}
          {refusal !== undefined && <span class="refusal muted small">{refusal}</span>}
          {shown.map((field) => (
            <FieldPart key={field.key} field={field} onChange={(value) => edit(field.key, value)} />
          ))}
        </div>
        {refusal === undefined && fields.some(({ advanced }) => advanced) && (
          <IconButton
            icon={unfolded ? 'less' : 'more'}
            label={unfolded ? t('Fewer options') : t('More options')}
            onClick={() => setUnfolded(!unfolded)}
          />
        )}
        {refusal === undefined && description !== '' && (
          <p class="about muted small">{description.replaceAll('\n', ' — ')}</p>
        )}
      </Form>
    </div>
  );
}
