import { isGameMasters } from '../../engine/fight/decide';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import type { Handlers } from '../protocol/answer';
import type { Session } from './session';

type Handler<Request, Result = unknown> = (request: Request, revision: number) => Result;

/** Makes a handler refuse the second half of a double click. */
export type Once = <Request, Result>(handler: Handler<Request, Result>) => Handler<Request, Result>;

/** Refuses the requests of one client that were made on a table that is no longer there. */
export class RevisionGuard {
  /** The revision that this client's last roll or task led to. */
  private afterOwnRoll = 0;
  /** The revisions of the fight before and after this client's last run of undos and redos. */
  private ownSteps = { from: 0, to: -1 };

  constructor(
    private readonly session: Pick<Session, 'revision' | 'fightRevision' | 'decisionRevision' | 'fights' | 'redraw'>,
  ) {}

  around(handlers: Handlers): Handlers {
    return {
      ...handlers,
      play: this.onSameFight(handlers.play, ({ command }) =>
        isGameMasters(this.session.fights.onTable.journal.fight, command),
      ),
      answerAll: this.onSameFight(handlers.answerAll),
      automatic: this.onSameFight(handlers.automatic, ({ action }) => action === 'pause'),
      owedDice: this.onSameFight(handlers.owedDice),
      override: this.onSameFight(handlers.override),
      takeChanges: this.onSameFight(handlers.takeChanges),
      undo: this.stepping(handlers.undo),
      redo: this.stepping(handlers.redo),
      goTo: this.stepping(handlers.goTo),
      roll: this.once(handlers.roll),
      freeRoll: this.once(handlers.freeRoll),
      openTask: this.once(handlers.openTask),
      workOnTask: this.once(handlers.workOnTask),
    };
  }

  private assertSeen(revision: number, needed: number): void {
    if (revision < needed)
      throw new Refusal(t('The fight has moved on since this was offered, so nothing was played.'));
  }

  /** Automatic moves come faster than the page shows them, so they do not count against a request that `cutsIn`. */
  private onSameFight<Request>(handler: Handler<Request>, cutsIn?: (request: Request) => boolean): Handler<Request> {
    return (request, revision) => {
      const { fightRevision, decisionRevision } = this.session;
      this.assertSeen(revision, cutsIn?.(request) ? decisionRevision : fightRevision);
      return handler(request, revision);
    };
  }

  /** A key held down undoes faster than the page redraws, so a client's own steps do not make its next one stale. */
  private stepping<Request>(handler: Handler<Request>): Handler<Request> {
    return (request, revision) => {
      const { decisionRevision } = this.session;
      const from = this.ownSteps.to === decisionRevision ? this.ownSteps.from : decisionRevision;
      this.assertSeen(revision, from);
      const result = handler(request, revision);
      this.ownSteps = { from, to: this.session.decisionRevision };
      return result;
    };
  }

  /** A roll does not depend on other people's, so it is refused only when this client has not seen its own last one. */
  readonly once: Once = (handler) => (request, revision) => {
    if (revision < this.afterOwnRoll) throw new Refusal(t('This was sent twice, and was done once.'));
    const result = handler(request, revision);
    this.afterOwnRoll = ++this.session.revision;
    this.session.redraw();
    return result;
  };
}
