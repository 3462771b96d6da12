import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Command, Offer } from '../../src/engine/fight/command';
import type { FieldOption } from '../../src/engine/fight/fields';
import type { FighterId } from '../../src/engine/fight/fight';
import { t } from '../../src/text/translate';
import { isSeat } from '../audience';
import { Select } from '../controls';
import { arrange, foldRows, keyOf, techniqueOf, type Row } from './arrange';
import { Chips, FieldPart } from './field';
import { OfferRow, titleOf, type FightAtHand, type Focus } from './offer-row';
import './offers.css';

export interface OffersProps {
  readonly fight: FightAtHand;
  readonly offers: readonly Offer[];
  /** The fighter whose commands the game master asked for, in place of the one awaited. */
  readonly asked: FighterId | undefined;
  readonly aimed: readonly FighterId[];
  readonly isCramped: boolean;
  readonly onAsk: (fighter: FighterId) => void;
  readonly onPlay: (command: Command) => Promise<boolean>;
  readonly report: (focus: Focus) => void;
}

/** A row's chips are a list from this many on, as for the raises of a crowd. */
const MOST_CHIPS = 16;

export function Offers({ fight, offers, asked, aimed, isCramped, onAsk, onPlay, report }: OffersProps): VNode {
  const [focused, setFocused] = useState<string>();
  const [chosen, setChosen] = useState<readonly string[]>([]);
  const { fighters } = fight;
  const awaited = fighters.find(({ awaited }) => awaited)?.id;
  const { actors, actor, rows, lead } = offers.some(({ tier }) => tier === 'gm')
    ? { actors: [], actor: undefined, rows: offers, lead: undefined }
    : arrange(offers, asked, awaited);
  const nameOf = (fighter: FighterId | null): string | undefined => fighters.find(({ id }) => id === fighter)?.name;
  const understood = ({ tier, fighter }: Offer): boolean =>
    tier === 'gm' || fighter === null || (fighter === actor && (actor === awaited || actors.length > 0 || isSeat()));
  // With nothing to fill in, forecast or explain, a command is a mere button, and those share the last line.
  const isPlain = (offer: Offer): boolean =>
    offer.refusal === undefined &&
    offer.fields.length === 0 &&
    !offer.description &&
    !fight.forecast.includes(offer.command.do) &&
    understood(offer);

  const [asides, turn] = [rows.filter(({ aside }) => aside), rows.filter(({ aside }) => !aside)];
  const folded = foldRows(
    turn.filter((offer) => !isPlain(offer)),
    chosen,
    isCramped,
  );
  const leading = folded.find(({ siblings }) => siblings?.some((offer) => offer === lead))?.offer ?? lead;
  const inFocus = folded.find(({ offer }) => keyOf(offer) === focused)?.offer ?? leading;
  const form = (offer: Offer): VNode => (
    <OfferRow
      key={keyOf(offer)}
      offer={offer}
      fight={fight}
      aimed={aimed}
      who={(offer.aside ?? understood(offer)) ? undefined : nameOf(offer.fighter)}
      primary={offer === leading && offer.tier === 'main' && fight.automatic?.next === undefined && !fight.awaitedWave}
      onPlay={onPlay}
      report={offer === inFocus ? report : undefined}
      onFocus={() => setFocused(keyOf(offer))}
    />
  );
  const choose = (key: string): void => {
    setChosen([key, ...chosen.filter((other) => other !== key)]);
    setFocused(key);
  };
  const chipOf = (offer: Offer): FieldOption => {
    const { description, refusal, fighter } = offer;
    const label = [understood(offer) ? [] : (nameOf(fighter) ?? []), techniqueOf(offer) ?? titleOf(offer)]
      .flat()
      .join(' · ');
    return { value: keyOf(offer), label, description, refusal };
  };
  const draw = ({ offer, siblings }: Row): VNode => {
    if (!siblings) return form(offer);
    const label = siblings.every(techniqueOf) ? offer.label : t('Command');
    const options = siblings.map(chipOf);
    return (
      <Fragment key={siblings[0] && keyOf(siblings[0])}>
        <div class="siblings">
          {options.length > MOST_CHIPS ? (
            <Select label={label} options={options} value={keyOf(offer)} onChange={choose} />
          ) : (
            <Chips label={label} options={options} chosen={[keyOf(offer)]} onClick={choose} />
          )}
        </div>
        {form(offer)}
      </Fragment>
    );
  };
  const options = actors.map((fighter) => ({ value: String(fighter), label: nameOf(fighter) ?? '' }));
  const who = { key: 'by', label: t('Who acts'), value: String(actor), options, optional: false, advanced: false };

  return (
    <div class="offers">
      {asides.length > 0 && <div class="plain">{asides.map(form)}</div>}
      {actors.length > 0 && (
        <FieldPart field={{ type: 'choice', ...who }} onChange={(fighter) => onAsk(Number(fighter))} />
      )}
      <div class="forms">{folded.map(draw)}</div>
      <div class="plain">{turn.filter(isPlain).map(form)}</div>
    </div>
  );
}
