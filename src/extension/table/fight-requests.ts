import * as vscode from 'vscode';
import { Refusal } from '../../engine/refusal';
import type { Handlers } from '../../table/protocol/answer';
import type { Requests } from '../../table/protocol/requests';
import { commandsTakingChanges } from '../../table/view/changes';
import { gmOffers } from '../../table/view/fight';
import { lineUpOfEncounter, lineUpOfSeats } from '../../table/view/line-up';
import { sheetAt } from '../../table/view/lookup';
import { t } from '../../text/translate';
import { uriOf } from '../campaigns/paths';
import type { OpenFight } from '../keeping/open-fight';
import { Forecaster } from '../simulation/forecaster';
import type { Room } from './room';

type Served =
  | 'start'
  | 'encounter'
  | 'resume'
  | 'play'
  | 'override'
  | 'takeChanges'
  | 'goTo'
  | 'fight'
  | 'gm'
  | 'forecast'
  | 'copy';

export function fightRequests(room: Room): Pick<Handlers, Served> {
  const { keeping, library } = room;
  const { fights } = keeping;
  const forecaster = new Forecaster();
  const seen = (revision: number): OpenFight => {
    if (revision === room.revision) return room.fight;
    throw new Refusal(t('The fight has moved on since this was offered, so nothing was played.'));
  };
  const actions: Record<Requests['fight']['action'], () => unknown> = {
    undo: () => room.fight.undo(),
    redo: () => room.fight.redo(),
    pause: () => fights.pause(),
    retry: () => room.fight.save(),
    dismissNotices: () => room.fight.dismissNotices(),
    applyToSheets: () => keeping.applyToSheets(),
    fullRest() {
      const { root, journal } = room.fight;
      return keeping.fullRest(
        root,
        journal.fight.fighters.map(({ character }) => character.sheet.name),
      );
    },
  };

  return {
    start: ({ entrants }) =>
      room.start(
        lineUpOfSeats(
          library,
          entrants.map((entrant) => ({ ...entrant, sheet: sheetAt(library, entrant.sheet) })),
        ),
      ),
    encounter({ sheet: key, action }) {
      const sheet = sheetAt(library, key);
      if (action === 'start') return room.start(lineUpOfEncounter(library, sheet));
      return vscode.commands.executeCommand('paravent.simulate', uriOf(sheet.file.path), sheet.name);
    },
    async resume({ uri }) {
      if (!(await fights.list()).some((saved) => saved.uri === uri))
        throw new Refusal(t('This fight is no longer there.'));
      await fights.open(uri);
    },
    play: ({ revision, command, dice, secret }) =>
      seen(revision).play({ ...command, ...(dice && { dice }), ...(secret && { secret }) }),
    override: ({ revision, roll, ruling, dice }) => seen(revision).override({ roll, ruling, dice }),
    takeChanges({ revision }) {
      const open = seen(revision);
      for (const command of commandsTakingChanges(open.journal.fight, open.source)) open.play(command);
    },
    goTo: ({ step }) => room.fight.goTo(step),
    fight: ({ action }) => actions[action](),
    gm: ({ fighter }) => gmOffers(room.fight.journal.fight, room.fight.source, fighter),
    forecast: ({ command, detailed }) => forecaster.ask(room.fight.journal.fight, command, detailed),
    copy: ({ scope, format, audience }) => keeping.copyFight(scope, format, audience, room.playersSide),
  };
}
