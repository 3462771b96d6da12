import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Command, Offer } from '../../src/engine/fight/command';
import type { FightView } from '../../src/table/view/fight';
import { t } from '../../src/text/translate';
import { Select } from '../controls';
import { foldFighters, keyOf } from './arrange';
import { OfferRow, type Focus, type OfferRowProps } from './offer-row';

export interface OffersProps {
  readonly fight: FightView;
  readonly offers: readonly Offer[];
  readonly onPlay: (command: Command) => Promise<boolean>;
  readonly report?: (focus: Focus) => void;
}

function nameOf({ fighters }: FightView, { fighter }: Offer): string | undefined {
  return fighters.find(({ id }) => id === fighter)?.name;
}

/** One command that several fighters could give: a list says who does. */
function SharedRow({ fight, row, ...props }: Omit<OfferRowProps, 'offer'> & { readonly fight: FightView; readonly row: readonly Offer[] }): VNode | null {
  const [chosen, setChosen] = useState<string>();
  const active = fight.fighters.find((fighter) => fighter.active)?.id;
  const offer = row.find((each) => keyOf(each) === chosen) ?? row.find(({ fighter }) => fighter === active) ?? row[0];
  if (!offer) return null;
  const options = row.map((each) => ({ value: keyOf(each), label: nameOf(fight, each) ?? '' }));
  const who = <Select label={t('Fighter')} value={keyOf(offer)} options={options} onChange={setChosen} />;
  return <OfferRow {...props} offer={offer} who={who} />;
}

/** Forms first, then plain buttons on one line, then what is refused and why. */
function rank([offer, ...others]: readonly Offer[]): number {
  if (others.length > 0 || !offer) return 0;
  if (offer.refusal !== undefined) return 1;
  return offer.fields.some(({ advanced }) => !advanced) ? 0 : 2;
}

export function Offers({ fight, offers, onPlay, report }: OffersProps): VNode {
  const [focused, setFocused] = useState<string>();
  const rows = offers[0]?.tier === 'more' ? foldFighters(offers) : offers.map((offer) => [offer]);
  const open = offers.filter(({ refusal }) => refusal === undefined);
  const active = fight.fighters.find((fighter) => fighter.active)?.id;
  // When no one fighter is awaited, the table's own command is the one that moves the fight on.
  const lead = (active === undefined ? open.find(({ fighter }) => fighter === null) : undefined) ?? open[0];
  const firsts = rows.toSorted((one, other) => rank(one) - rank(other)).flatMap((row) => (row[0] ? [{ offer: row[0], row }] : []));
  const inFocus = firsts.find(({ offer }) => keyOf(offer) === focused)?.offer ?? lead;
  const severalFighters = new Set(offers.map(({ fighter }) => fighter).filter((id) => id !== null)).size > 1;

  return (
    <div class="offers">
      {firsts.map(({ offer, row }) => {
        const key = keyOf(offer);
        const props = {
          revision: fight.revision,
          primary: offer === lead && offer.tier === 'main',
          onPlay,
          report: offer === inFocus ? report : undefined,
          onFocus: () => setFocused(key),
        };
        if (row.length > 1) return <SharedRow key={key} fight={fight} row={row} {...props} />;
        const named = offer.tier !== 'hand' && (offer.fighter !== active || (severalFighters && offers.every((other) => other.fighter === null || other.command.do === offer.command.do)));
        return <OfferRow key={key} offer={offer} who={named ? nameOf(fight, offer) : undefined} {...props} />;
      })}
    </div>
  );
}
