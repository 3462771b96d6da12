import type { Dice } from '../../engine/dice/dice';
import type { Sides } from '../../text/faces';
import { t } from '../../text/translate';
import { holdsSheet } from '../apply/after-fight';
import { withDice, type Faces } from '../journal/table-dice';
import type { Handlers } from '../protocol/answer';
import type { UPKEEP_REQUESTS } from '../protocol/upkeep';
import { planCondition, planEnding } from '../upkeep/conditions';
import { nothingChanged } from '../upkeep/edit';
import { planBox, planGauge } from '../upkeep/gauge';
import { planGift, planItemUse } from '../upkeep/items';
import { planActionRest } from '../upkeep/rest';
import type { PlannedScene, Staging } from '../upkeep/scene';
import { subjectAt, type Subject, type Who } from '../upkeep/subject';
import { planSupport } from '../upkeep/support';
import { companionsOf, conditionChoices } from '../upkeep/view';
import { diceOf } from './dice';
import type { Once } from './revision-guard';
import type { Session } from './session';
import { fullRest } from './sheet-writer';

/** Whether the fight on the table, and not the sheet, holds this character's gauges, conditions and items. */
export function isHeldByFight({ fights }: Session, { campaign, sheet }: Pick<Subject, 'campaign' | 'sheet'>): boolean {
  const fight = fights.playedIn(campaign.root);
  return fight !== undefined && holdsSheet(campaign, fight.journal, fight.file.applied ?? [], sheet);
}

/** The character whose gauges, conditions or items are to change. Throws a `Refusal` while a fight holds them. */
export function changeable(session: Session, who: Who): Subject {
  const subject = subjectAt(session.host.library, who);
  const { name } = subject;
  if (isHeldByFight(session, subject)) {
    throw nothingChanged(
      t('{name} is in the fight on the table. Make the change there, or apply the fight to the sheets and pause it.', {
        name,
      }),
    );
  }
  return subject;
}

/** Rolls once, and gives a plan that comes out on the same faces however often it is made. */
function rolledOnce(
  session: Session,
  faces: Faces | undefined,
  plan: (dice: Dice) => PlannedScene,
): () => PlannedScene {
  const thrown: { readonly sides: Sides; readonly faces: number[] }[] = [];
  const noted = (dice: Dice): Dice => ({
    roll(count, sides) {
      const rolled = dice.roll(count, sides);
      thrown.push({ sides, faces: [...rolled] });
      return rolled;
    },
    of: (thrower) => noted(dice.of?.(thrower) ?? dice),
  });
  withDice(faces, diceOf(session.host), (dice) => plan(noted(dice)));
  return () => {
    const kept = [...thrown];
    return plan({
      roll(count, sides) {
        const next = kept.shift();
        if (next?.sides === sides && next.faces.length === count) return [...next.faces];
        throw nothingChanged(t('A sheet changed while the dice were rolled, and they no longer suit.'));
      },
    });
  };
}

/** The dice are rolled before anything is awaited, so that asking for real ones does not count as a first click. */
function playAndLog(
  session: Session,
  who: Who,
  faces: Faces | undefined,
  byPlayer: boolean,
  plan: (by: Subject, staging: Staging) => PlannedScene,
): Promise<void> {
  const user = subjectAt(session.host.library, who);
  const { campaign, character } = user;
  const secret = !byPlayer && session.secrecy.covers(campaign.root, character);
  const rolled = rolledOnce(session, faces, (dice) => plan(changeable(session, who), { dice, secret }));
  return session.sheetEdits.make(rolled).then(({ rolls, edits, summary }) => {
    // Two rolls in one entry would be an opposed check.
    for (const roll of rolls) {
      if (byPlayer) session.rolls.logPlayers(user, [roll], faces);
      else session.rolls.log(campaign.root, [roll], secret);
    }
    // With no change, the sheet has nothing to show for it.
    if (edits.size === 0) void session.host.prompts.notify('info', nothingChanged(summary).message);
  });
}

/** What is done `byPlayer` is never secret. */
export function upkeepRequests(
  session: Session,
  once: Once,
  byPlayer = false,
): Pick<Handlers, keyof typeof UPKEEP_REQUESTS> {
  const { host, sheetEdits, secrecy } = session;
  const at = (who: Who): Subject => changeable(session, who);
  return {
    typeOnGauge: ({ who, gauge, typed }) => sheetEdits.apply(() => planGauge(at(who), gauge, typed)),
    markBox: ({ who, box, wound }) => sheetEdits.apply(() => planBox(at(who), box, wound)),
    conditionChoices: ({ who }) => conditionChoices(subjectAt(host.library, who)),
    addCondition: once(({ who, condition, secret }) =>
      sheetEdits.apply(() => planCondition(at(who), condition, secret || (!byPlayer && secrecy.isOn))),
    ),
    endCondition: once(({ who, condition }) => sheetEdits.apply(() => planEnding(at(who), condition))),
    companions: ({ who }) => companionsOf(subjectAt(host.library, who)),
    useItem: once(({ who, item, on, dice }) =>
      playAndLog(session, who, dice, byPlayer, (by, staging) => planItemUse(by, item, at(on), staging)),
    ),
    giveItem: once(({ who, item, count, to }) => sheetEdits.apply(() => planGift(at(who), item, count, at(to)))),
    useTechnique: once(({ who, technique, on, dice, modifier = 0, difficulty = null, boosts = {} }) =>
      playAndLog(session, who, dice, byPlayer, (by, staging) =>
        planSupport(by, technique, on.map(at), { modifier, difficulty, boosts }, staging),
      ),
    ),
    restFully: ({ who }) => fullRest(session, at(who).campaign, () => [at(who).sheet]),
    restOneAction: once(({ who, gauge }) =>
      sheetEdits.apply(() =>
        planActionRest([...new Map(who.map(at).map((each) => [each.sheet, each])).values()], gauge),
      ),
    ),
  };
}
