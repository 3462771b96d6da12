// The rolls that a player makes from their own sheet.
import { Refusal } from '../../engine/refusal';
import { characterState } from '../../engine/sheet/meters';
import { inOwnLanguage, t } from '../../text/translate';
import { planSpending } from '../apply/spending';
import type { Faces } from '../journal/table-dice';
import type { Handlers } from '../protocol/answer';
import type { SheetRollRequest } from '../protocol/requests';
import { settling, type LoggedRoll } from '../rolls/logged-roll';
import { nameNow } from '../rolls/owner';
import { makeRolls, prepareRoll, type AskedRoll } from '../rolls/prepared-roll';
import type { Session } from '../session/session';
import { plannedEdit } from '../upkeep/edit';
import type { Subject } from '../upkeep/subject';
import { findCampaign } from '../view/lookup';
import { previewOf } from '../view/rolls';
import { drawSheet, type DrawnSheet } from '../view/sheet';
import { seenCharacter } from '../viewer/sheets';
import { asPlayers } from './refusals';
import { subjectOfSeat, type Seat } from './seat';

/** What a click on one trait gives or, in a game that rolls them together, on an attribute and a skill. */
function isPickedTraits({ traits, rolling }: DrawnSheet, expression: string): boolean {
  const named = (kind: string): string[] => traits.flatMap((trait) => (trait.kind === kind ? trait.name : []));
  const isPair = (attribute: string): boolean =>
    named('skill').some((skill) => expression === `${attribute} + ${skill}`);
  return (
    traits.some(({ name }) => name === expression) || (rolling.skillTakesAttribute && named('attribute').some(isPair))
  );
}

/**
 * The roll as the player knows their sheet. Any other expression could hold a modifier or a difficulty, which are the
 * game master's, and a label of the player's own could pass one roll off as another.
 */
function seenRoll({ rules, character: whole }: Subject, { roll }: SheetRollRequest): AskedRoll {
  const by = { rules, character: seenCharacter(whole) };
  if ('technique' in roll) return { by, roll };
  const drawn = drawSheet(rules, characterState(rules, by.character));
  const named = drawn.rolls.find(({ expression }) => expression === roll.expression);
  if (named) return { by, roll, label: named.name };
  if (!isPickedTraits(drawn, roll.expression)) throw new Refusal(t('This roll is not on your sheet.'));
  return { by, roll: { ...roll, difficulty: drawn.rolling.usualDifficulty } };
}

/** Whether this player made it from their own page. */
export function isOwnRoll({ host }: Session, seat: Seat, { player, rolls: [made] }: LoggedRoll): boolean {
  const campaign = findCampaign(host.library, seat.root);
  if (!player || !campaign || made?.system !== seat.system) return false;
  return nameNow(campaign, made) === seat.character;
}

/** Throws a `Refusal` for faces that this player may not give. */
export function allowedFaces({ guests }: Session, faces: Faces | undefined): Faces | undefined {
  if (faces !== undefined && !guests.rules.realDice) throw new Refusal(t('The game master has not allowed real dice.'));
  return faces;
}

type RollRequest = 'preview' | 'roll' | 'freeRoll' | 'reroll' | 'spending';

export function sheetRolls(session: Session, seat: Seat): Pick<Handlers, RollRequest> {
  const { host, rolls, sheetEdits } = session;
  const subject = (): Subject => subjectOfSeat(host.library, seat);
  const ownEntry = (id: string): LoggedRoll => {
    const entry = rolls.entries(seat.root).find((each) => each.id === id && isOwnRoll(session, seat, each));
    if (!entry) throw new Refusal(t('This is not one of your rolls.'));
    return entry;
  };
  return {
    preview: ({ roller }) => previewOf(prepareRoll(seenRoll(subject(), roller))),
    roll({ roller, dice }) {
      const [by, faces] = [subject(), allowedFaces(session, dice)];
      const asked = seenRoll(by, roller);
      prepareRoll(asked);
      return asPlayers(
        session,
        [by],
        () => void rolls.logPlayers(by, makeRolls([{ ...asked, by }], faces, host.dice()), faces),
      );
    },
    freeRoll({ expression, dice }) {
      const [by, faces] = [subject(), allowedFaces(session, dice)];
      const owner = { character: by.name, system: seat.system };
      const made = makeRolls([{ roll: { expression } }], faces, host.dice()).map((roll) => ({ ...roll, ...owner }));
      inOwnLanguage(() => rolls.logPlayers(by, made, faces));
    },
    reroll({ id, index, dice }) {
      const [by, faces] = [subject(), allowedFaces(session, dice)];
      ownEntry(id);
      return asPlayers(session, [by], () => void rolls.reroll(seat.root, id, index, faces, by));
    },
    spending: ({ id }) =>
      asPlayers(session, [subject()], async () => {
        await sheetEdits.apply(() => {
          const plan = planSpending(subject().campaign, [ownEntry(id)]);
          const [omission] = plan.omissions;
          if (omission) throw new Refusal(omission.reason);
          return plannedEdit(plan.changes);
        });
        void rolls.logs.of(seat.root).change(settling(id));
      }),
  };
}
