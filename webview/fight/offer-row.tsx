import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Command, Offer } from '../../src/engine/fight/command';
import type { FighterId } from '../../src/engine/fight/fight';
import type { FightView } from '../../src/table/view/fight';
import { t } from '../../src/text/translate';
import { isSeat } from '../audience';
import { Button, IconButton } from '../controls';
import { useAnswer } from '../host';
import { ForecastBadge } from '../odds/forecast';
import { Form } from '../parts/form';
import { aimedEdits, targetField, targetsIn } from './aim';
import { techniqueOf } from './arrange';
import { commandOf, descriptionOf, editedFields, type Edits, type FieldValue } from './edits';
import { FieldPart } from './field';

/** The form that the game master is working on, for its detailed forecast. */
export interface Focus {
  readonly title: string;
  readonly command: Command;
  readonly by: FighterId | null;
  /** Those at whom it is aimed. */
  readonly targets: readonly FighterId[];
  readonly takesSeveral: boolean;
  readonly edit: (key: string, value: FieldValue) => void;
}

/** What the commands need to know of the fight, which a player's page knows too. */
export type FightAtHand = Pick<FightView, 'fighters' | 'forecast' | 'revision'> &
  Partial<Pick<FightView, 'automatic' | 'awaitedWave'>>;

export interface OfferRowProps {
  readonly offer: Offer;
  readonly fight: FightAtHand;
  readonly primary: boolean;
  /** Those whose cards were clicked. */
  readonly aimed: readonly FighterId[];
  /** Whose offer it is, when that does not go without saying. */
  readonly who?: string;
  readonly onPlay: (command: Command) => Promise<boolean>;
  /** Set on the row in focus. */
  readonly report?: (focus: Focus) => void;
  readonly onFocus: () => void;
}

/** A longer description may not fit under its row, which can then be unfolded. */
const SHORT_TEXT = 80;

export function titleOf({ label, variant }: Offer): string {
  return variant === undefined ? label : `${label} · ${variant}`;
}

/** A command with its form on one line: one click plays it as it stands. */
export function OfferRow({ offer, fight, primary, aimed, who, onPlay, report, onFocus }: OfferRowProps): VNode {
  const [edits, setEdits] = useState<Edits>({});
  const [unfolded, setUnfolded] = useState(false);
  useLayoutEffect(() => setEdits((held) => ({ ...held, ...aimedEdits(offer, aimed, fight.fighters) })), [aimed]);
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
  const aim = targetField(fields);
  const focus = {
    title,
    command,
    by: offer.fighter,
    targets: targetsIn(aim),
    takesSeveral: aim?.type === 'choices',
    edit,
  };
  useEffect(() => report?.(focus), [report, title, JSON.stringify(command), revision]);

  const play = (): void => {
    if (refusal === undefined) void onPlay(command).then((accepted) => accepted && setEdits({}));
  };
  const shown = refusal === undefined ? fields.filter(({ advanced }) => unfolded || !advanced) : [];
  // A finger brings up no tooltip.
  const description = descriptionOf(offer, fields) || (primary && isSeat() ? help : '');

  return (
    <div class={techniqueOf(offer) === undefined ? 'offer' : 'offer technique'} onFocusIn={onFocus}>
      <Form class="form" label={who === undefined ? title : `${who} · ${title}`} onSubmit={play}>
        <Button
          appearance={primary ? 'primary' : 'secondary'}
          disabled={refusal !== undefined}
          title={[...new Set([title, help, description])].join('\n').trim()}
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
        {refusal === undefined && (fields.some(({ advanced }) => advanced) || description.length > SHORT_TEXT) && (
          <IconButton
            icon={unfolded ? 'less' : 'more'}
            label={unfolded ? t('Fewer options') : t('More options')}
            onClick={() => setUnfolded(!unfolded)}
          />
        )}
        {refusal === undefined && description !== '' && (
          <p class={unfolded ? 'about muted small' : 'about short muted small'} title={description}>
            {description.replaceAll('\n', ' — ')}
          </p>
        )}
      </Form>
    </div>
  );
}
