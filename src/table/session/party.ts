import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import { planAward } from '../party/experience';
import { partyView } from '../party/party';
import { planRaise, quoteOf, ratingsView } from '../party/raise';
import { planFullRest } from '../party/rest';
import { resultsOf, rollForParty, type Share } from '../party/rolls';
import type { Handlers } from '../protocol/answer';
import type { PARTY_REQUESTS } from '../protocol/party';
import { subjectAt, type Subject, type Who } from '../upkeep/subject';
import { campaignClosed, findCampaign } from '../view/lookup';
import type { Once } from './revision-guard';
import type { Session } from './session';
import { changeable } from './upkeep';

export function partyRequests(session: Session, once: Once): Pick<Handlers, keyof typeof PARTY_REQUESTS> {
  const { host, rolls, sheetEdits } = session;
  const subject = (who: Who): Subject => subjectAt(host.library, who);
  /** This client's last roll for the party of each campaign. */
  const lastRolls = new Map<string, readonly Share[]>();

  /** Each of them once. */
  const partyOf = (members: readonly Who[], find = subject): { root: string; party: Subject[] } => {
    const party = [...new Map(members.map(find).map((one) => [one.sheet, one])).values()];
    const [root, other] = new Set(party.map(({ campaign }) => campaign.root));
    if (root === undefined || other !== undefined)
      throw new Refusal(t('Tick at least one character, in one campaign.'));
    return { root, party };
  };

  return {
    party({ campaign: wanted = '' }) {
      const campaign = findCampaign(host.library, wanted) ?? session.campaign;
      if (!campaign) throw campaignClosed();
      const { root } = campaign;
      const view = partyView(host.library, campaign, resultsOf(root, rolls.entries(root), lastRolls.get(root) ?? []));
      return session.guests.invitation?.root === root ? { ...view, isInvited: true } : view;
    },
    rollForParty: once(({ members, dice, ...roll }) => {
      const { root, party } = partyOf(members);
      lastRolls.set(
        root,
        rollForParty(party, roll, (asked) => rolls.rollEach(root, asked, dice)),
      );
    }),
    callRoll: once(({ members, ...roll }) => {
      const { root, party } = partyOf(members);
      lastRolls.set(
        root,
        rollForParty(party, roll, (asked) => session.calls.ask(root, asked, roll)),
      );
    }),
    restParty: once(({ members }) =>
      sheetEdits.apply(() => planFullRest(partyOf(members, (who) => changeable(session, who)).party)),
    ),
    giveExperience: once(({ members, points }) => sheetEdits.apply(() => planAward(partyOf(members).party, points))),
    ratings: ({ who }) => ratingsView(subject(who)),
    quoteRaise: ({ who, raise }) => quoteOf(subject(who), raise),
    raise: once(({ who, raise, seen }) => sheetEdits.apply(() => planRaise(subject(who), raise, seen))),
  };
}
