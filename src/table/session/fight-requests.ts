import { variantOf } from '../../engine/odds/variant';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import type { Handlers } from '../protocol/answer';
import type { Requests } from '../protocol/requests';
import { adviceFor } from '../view/automatic';
import { commandsTakingChanges } from '../view/changes';
import { gmOffers } from '../view/gm-offers';
import { lineUpOfEncounter, lineUpOfFighters } from '../view/line-up';
import { sheetAt } from '../view/lookup';
import { Forecaster } from './forecaster';
import type { Session } from './session';
import { applyToSheets, awardExperience, restFighters } from './sheet-writer';

type FightRequest =
  | 'start'
  | 'encounter'
  | 'resume'
  | 'play'
  | 'answerAll'
  | 'automatic'
  | 'advice'
  | 'override'
  | 'award'
  | 'copyPart'
  | 'takeChanges'
  | 'undo'
  | 'redo'
  | 'goTo'
  | 'fight'
  | 'gmOffers'
  | 'variant'
  | 'forecast'
  | 'copy'
  | 'playersSide';

export function fightRequests(session: Session): Pick<Handlers, FightRequest> {
  const { host, fights, secrecy, exports, autopilot } = session;
  const { library } = host;
  const forecaster = new Forecaster();
  const actions: Record<Requests['fight']['action'], () => unknown> = {
    pause: () => fights.pause(),
    save: () => fights.onTable.save(),
    dismissNotices: () => fights.onTable.dismissNotices(),
    applyToSheets: () => applyToSheets(session, fights.onTable),
    fullRest: () => restFighters(session, fights.onTable),
  };
  return {
    start({ entrants }) {
      const chosen = entrants.map((entrant) => ({ ...entrant, sheet: sheetAt(library, entrant.sheet) }));
      return fights.start(lineUpOfFighters(library, chosen));
    },
    async encounter({ sheet: key, action }) {
      // The click that asks for this may also have left a box of its form.
      await session.sheetEdits.settled();
      const sheet = sheetAt(library, key);
      return action === 'start' ? fights.start(lineUpOfEncounter(library, sheet)) : session.simulate(sheet);
    },
    async resume({ uri }) {
      if (!(await fights.list()).some((saved) => saved.uri === uri))
        throw new Refusal(t('This fight is no longer there.'));
      await fights.open(uri);
    },
    play: ({ command, dice }) => autopilot.play(fights.onTable, command, dice),
    answerAll: ({ command, dice }) => autopilot.answerAll(fights.onTable, command, dice),
    automatic: ({ action, dice }) => autopilot[action](fights.onTable, dice),
    advice({ fighter: id }) {
      const { fight } = fights.onTable.journal;
      const fighter = fight.fighters[id];
      if (!fighter) throw new Refusal(t('This fighter is no longer there.'));
      return adviceFor(fight, fighter, host.dice());
    },
    override: (override) => fights.onTable.override({ ...override, secret: secrecy.isOn }),
    takeChanges() {
      const open = fights.onTable;
      for (const command of commandsTakingChanges(open.journal.fight, open.source, open.file.applied))
        open.play(command);
    },
    undo: () => fights.onTable.undo(),
    redo: () => fights.onTable.redo(),
    goTo: ({ step }) => fights.onTable.goTo(step),
    fight: ({ action }) => actions[action](),
    award: ({ points }) => awardExperience(session, fights.onTable, points),
    gmOffers: ({ fighter, others = [] }) =>
      gmOffers(fights.onTable.journal.fight, fights.onTable.source, fighter, ...others),
    variant: ({ command }) => variantOf(fights.onTable.journal.fight, command),
    forecast: ({ command, detailed }) => forecaster.ask(fights.onTable.journal.fight, command, detailed),
    copy: (wanted) => exports.copyFight(fights.onTable, wanted),
    copyPart: ({ index }) => exports.copyPart(index),
    playersSide: ({ side }) => secrecy.choosePlayersSide(fights.onTable, side),
  };
}
