import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Command, Offer } from '../../src/engine/fight/command';
import type { FighterId } from '../../src/engine/fight/fight';
import type { FightView } from '../../src/table/view/fight';
import { t } from '../../src/text/translate';
import { arrange, foldTechniques, keyOf, techniqueOf, type Row } from './arrange';
import { Chips, FieldPart } from './field';
import { OfferRow, type Focus } from './offer-row';
import './offers.css';

export interface OffersProps {
  readonly fight: FightView;
  readonly offers: readonly Offer[];
  /** The fighter whose commands the game master asked for, in place of the one awaited. */
  readonly asked: FighterId | undefined;
  readonly onAsk: (fighter: FighterId) => void;
  readonly onPlay: (command: Command) => Promise<boolean>;
  readonly report: (focus: Focus) => void;
}

export function Offers({ fight, offers, asked, onAsk, onPlay, report }: OffersProps): VNode {
  const [focused, setFocused] = useState<string>();
  const [chosen, setChosen] = useState<readonly string[]>([]);
  const { fighters } = fight;
  const awaited = fighters.find(({ awaited }) => awaited)?.id;
  const { actors, actor, rows, lead } = arrange(offers, asked, awaited);
  const folded = foldTechniques(rows, chosen);
  const leading = folded.find(({ siblings }) => siblings?.some((offer) => offer === lead))?.offer ?? lead;
  const inFocus = folded.find(({ offer }) => keyOf(offer) === focused)?.offer ?? leading;
  const nameOf = (fighter: FighterId | null): string | undefined => fighters.find(({ id }) => id === fighter)?.name;
  const options = actors.map((fighter) => ({ value: String(fighter), label: nameOf(fighter) ?? '' }));
  const understood = ({ tier, fighter }: Offer): boolean =>
    tier === 'gm' || (fighter === actor && (actor === awaited || actors.length > 0));

  // With nothing to fill in, forecast or explain, a command is a mere button, and those share the last line.
  const isPlain = ({ offer, siblings }: Row): boolean =>
    !siblings &&
    offer.refusal === undefined &&
    offer.fields.length === 0 &&
    !offer.description &&
    !fight.forecast.includes(offer.command.do) &&
    (offer.fighter === null || understood(offer));
  const form = (offer: Offer): VNode => (
    <OfferRow
      key={keyOf(offer)}
      offer={offer}
      fight={fight}
      who={(offer.aside ?? understood(offer)) ? undefined : nameOf(offer.fighter)}
      primary={offer === leading && offer.tier === 'main'}
      onPlay={onPlay}
      report={offer === inFocus ? report : undefined}
      onFocus={() => setFocused(keyOf(offer))}
    />
  );
  const choose = (key: string): void => {
    setChosen([key, ...chosen.filter((other) => other !== key)]);
    setFocused(key);
  };
  const draw = ({ offer, siblings }: Row): VNode => {
    if (!siblings) return form(offer);
    const techniques = siblings.map((sibling) => {
      const { description, refusal } = sibling;
      return { value: keyOf(sibling), label: techniqueOf(sibling) ?? '', description, refusal };
    });
    return (
      <Fragment key={`${offer.fighter} ${offer.command.do}`}>
        <div class="siblings">
          <Chips label={offer.label} options={techniques} chosen={[keyOf(offer)]} onClick={choose} />
        </div>
        {form(offer)}
      </Fragment>
    );
  };
  const [asides, turn] = [folded.filter(({ offer }) => offer.aside), folded.filter(({ offer }) => !offer.aside)];
  const who = { key: 'by', label: t('Who acts'), value: String(actor), options, optional: false, advanced: false };

  return (
    <div class="offers">
      {asides.length > 0 && <div class="plain">{asides.map(draw)}</div>}
      {actors.length > 0 && (
        <FieldPart field={{ type: 'choice', ...who }} onChange={(fighter) => onAsk(Number(fighter))} />
      )}
      <div class="forms">{turn.filter((row) => !isPlain(row)).map(draw)}</div>
      <div class="plain">{turn.filter(isPlain).map(draw)}</div>
    </div>
  );
}
