import type { Campaign } from '../../campaign/campaign';
import type { Library } from '../../campaign/library';
import type { Sheet } from '../../campaign/sheet';
import { orRefused, unlessRefused } from '../../engine/refusal';
import { translate } from '../../text/translate';
import { restViews, type RestView } from '../upkeep/rest';
import { subjectOf, type Subject, type Who } from '../upkeep/subject';
import { distinctInitials } from '../view/initials';
import { keyOf, nameOf, problemOf, problemsOf, type ProblemView } from '../view/lookup';
import { portraitView, type PortraitView } from '../view/portrait';
import { vitalsOf, type Vitals } from '../view/vitals';
import { xpOf } from './experience';
import { partyRolling, type PartyResult, type PartyRolling } from './rolls';

export interface MemberView {
  readonly who: Who;
  readonly player: string;
  readonly portrait: PortraitView;
  /** Why it cannot be played. Empty for a sound sheet. */
  readonly problems: readonly ProblemView[];
  /** Absent when it has problems. */
  readonly standing?: {
    readonly game: string;
    readonly xp: number;
    readonly vitals: Vitals;
    readonly rests: readonly RestView[];
  };
}

export interface PartyView {
  /** The root of the campaign that is shown. */
  readonly campaign: string;
  /** Every open campaign. */
  readonly campaigns: readonly { readonly value: string; readonly label: string }[];
  readonly members: readonly MemberView[];
  readonly rolling: PartyRolling;
  /** Its players have links, and so can be asked to roll. */
  readonly isInvited?: true;
  /** Of the last roll that this page made for the party. */
  readonly results: readonly PartyResult[];
}

/** `player` is never inherited, so a broken sheet still tells whether it has one. */
export function playerSheets(campaign: Campaign): Sheet[] {
  return campaign.sheets('character').filter(({ data }) => data.player !== undefined);
}

/** The gauges of ratings, such as Scion's Virtues, would make a card twice as tall. They stay on the sheet. */
function briefVitals({ rules, state }: Subject): Vitals {
  const vitals = vitalsOf(rules, state);
  const rated = rules.system.dots?.ratedGauges(state).gauges.map(({ key }) => key) ?? [];
  return { ...vitals, gauges: vitals.gauges.filter(({ key }) => !rated.includes(key)) };
}

function memberView(library: Library, campaign: Campaign, sheet: Sheet, initials: string): MemberView {
  const member = {
    who: { sheet: keyOf(sheet), name: nameOf(sheet) },
    player: typeof sheet.data.player === 'string' ? sheet.data.player : '',
    portrait: { ...portraitView(campaign, sheet), initials },
    problems: problemsOf(library, sheet),
  };
  if (member.problems.length > 0) return member;
  return orRefused<MemberView>(
    () => {
      const subject = subjectOf(library, sheet);
      const { rules, state } = subject;
      const standing = {
        game: translate(rules.system.title),
        xp: xpOf(subject),
        vitals: briefVitals(subject),
        rests: restViews(rules, state),
      };
      return { ...member, standing };
    },
    (message) => ({ ...member, problems: [problemOf(sheet.file, { message, range: sheet.range })] }),
  );
}

export function partyView(library: Library, campaign: Campaign, results: readonly PartyResult[]): PartyView {
  const sheets = playerSheets(campaign);
  const sound = sheets.flatMap((sheet): Subject | [] => unlessRefused(() => subjectOf(library, sheet)) ?? []);
  const named = sheets.map((sheet) => ({ sheet, baseName: nameOf(sheet), copy: null }));
  const initials = distinctInitials(named);
  return {
    campaign: campaign.root,
    campaigns: library.campaigns().map(({ root, title }) => ({ value: root, label: title })),
    members: named.map((one) => memberView(library, campaign, one.sheet, initials.get(one) ?? '')),
    rolling: partyRolling(sound),
    results,
  };
}
