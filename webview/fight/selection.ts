import { useState } from 'preact/hooks';
import type { FighterId } from '../../src/engine/fight/fight';
import type { FightView } from '../../src/table/view/fight';
import { aimedEdits } from './aim';
import type { CardActions } from './card';
import type { Focus } from './offer-row';

type Drawer = 'main' | 'more' | 'gm' | 'override';

/** What the cards and the commands under them share. */
export interface Selection extends CardActions {
  readonly drawer: Drawer;
  /** Those whose cards were clicked for the decision at hand. */
  readonly aimed: readonly FighterId[];
  /** The fighter whose commands the game master asked for, in place of the one awaited. */
  readonly asked?: FighterId;
  readonly onAsk: (fighter: FighterId) => void;
  /** The form that the game master is working on, if it is in sight. */
  readonly focus?: Focus;
  readonly onFocus: (focus: Focus) => void;
  readonly open: (drawer: Drawer) => void;
}

const NOBODY: readonly FighterId[] = [];

/** Adds these fighters, or takes them out if they are all there. */
function toggled(held: readonly FighterId[], ids: readonly FighterId[]): FighterId[] {
  const others = held.filter((id) => !ids.includes(id));
  return ids.every((id) => held.includes(id)) ? others : [...others, ...ids];
}

/** Without `mayChange`, a card can only be aimed at. */
export function useSelection(
  { fighters, latecomers, offers, revision }: Pick<FightView, 'fighters' | 'latecomers' | 'offers' | 'revision'>,
  mayChange = true,
): Selection {
  const [{ drawer, chosen }, setOpen] = useState<{ drawer: Drawer; chosen: readonly FighterId[] }>({
    drawer: 'main',
    chosen: NOBODY,
  });
  const [aim, setAim] = useState({ revision, ids: NOBODY });
  const [asking, setAsking] = useState<{ readonly revision: number; readonly fighter: FighterId }>();
  const [lastFocus, onFocus] = useState<Focus>();
  const aimed = aim.revision === revision ? aim.ids : NOBODY;
  const shown = offers.filter(({ tier, refusal }) => tier === drawer && refusal === undefined);
  const focus = shown.some(({ command, fighter }) => command.do === lastFocus?.command.do && fighter === lastFocus.by)
    ? lastFocus
    : undefined;
  const canAim = (id: FighterId): boolean =>
    shown.some((offer) => offer.fighter === (focus?.by ?? offer.fighter) && aimedEdits(offer, [id], fighters));

  const stillThere = chosen.filter((id) => [...fighters, ...latecomers].some((fighter) => fighter.id === id));
  const understood = [(fighters.find(({ awaited }) => awaited) ?? fighters[0])?.id ?? []].flat();
  // Clicks add up for a technique with several targets, but a form with one is aimed at the last alone.
  const targeted = lastFocus?.takesSeveral ? aimed : aimed.slice(-1);
  const subjects = stillThere.length > 0 ? stillThere : targeted.length > 0 ? targeted : understood;
  const onChange = (...ids: FighterId[]): void => setOpen({ drawer: 'gm', chosen: ids });
  const onAsk = (fighter: FighterId): void => setAsking({ revision, fighter });
  const aimAt = (ids: readonly FighterId[]): readonly FighterId[] => {
    if (focus?.takesSeveral) return toggled(aimed.length > 0 ? focus.targets : [], ids);
    // A form with one target takes the last click, and a technique with several takes them all.
    const added = ids.slice(0, focus ? 1 : undefined);
    return [...aimed.filter((id) => !added.includes(id)), ...added];
  };
  const onPick = (ids: readonly FighterId[]): void => {
    const answering = fighters.find(({ id, mustAnswer }) => mustAnswer && ids.length === 1 && ids.includes(id));
    if (drawer === 'gm') {
      const next = toggled(stillThere, ids);
      setOpen({ drawer: next.length > 0 ? 'gm' : 'main', chosen: next });
    } else if (answering && mayChange) onAsk(answering.id);
    else if (ids.some(canAim)) setAim({ revision, ids: aimAt(ids) });
    else if (mayChange) onChange(...ids);
  };
  const picked = drawer === 'gm' ? subjects : (focus?.targets ?? NOBODY);
  return {
    ...{ drawer, aimed, focus, onFocus, picked, canAim, onPick, onAsk },
    onChange: mayChange ? onChange : undefined,
    asked: asking?.revision === revision ? asking.fighter : undefined,
    opened: drawer === 'gm' && subjects.length === 1 ? subjects[0] : undefined,
    open: (next) => setOpen({ drawer: next, chosen: NOBODY }),
  };
}
