import { Refusal, unlessRefused } from '../../engine/refusal';
import { t, translate } from '../../text/translate';
import { planChange, summaryOf, targetOf } from '../form/plans';
import { sheetMark, Trail } from '../form/trail';
import { formView, type FormView } from '../form/view';
import type { Handlers } from '../protocol/answer';
import type { Requests } from '../protocol/requests';
import { formRequests } from '../session/form';
import type { Once } from '../session/revision-guard';
import type { Session } from '../session/session';
import { isHeldByFight, upkeepRequests } from '../session/upkeep';
import { assertStaySound } from '../upkeep/edit';
import type { Subject, Who } from '../upkeep/subject';
import { keyOf } from '../view/lookup';
import { MASTERS_FIELDS, seenForm } from '../viewer/sheets';
import { asPlayers } from './refusals';
import { seatsOf, subjectOfSeat, type Seat } from './seat';
import { allowedFaces } from './sheet-rolls';
import { inEachLanguage, type AskedChange, type ChangeType, type Waiter } from './waiting';

/** The server knows a request that is sent twice. */
const unguarded: Once = (handler) => handler;

/** An item's other fields heal or give effects. */
const OWN_ITEM_FIELDS: readonly unknown[] = [undefined, 'name', 'count', 'description'];

/** Whether a name fits these would tell which sheets the campaign has. */
const NAMING_FIELDS: readonly unknown[] = ['name', 'armor', 'techniques'];

/** Whether a player changes this part of their sheet without asking. */
function isOwnField([top, , field]: Requests['editSheet']['target']['path']): boolean {
  return top === 'notes' || top === 'counters' || (top === 'items' && OWN_ITEM_FIELDS.includes(field));
}

function whoIs({ sheet, name }: Subject): Who {
  return { sheet: keyOf(sheet), name };
}

type DirectType = 'form' | 'typeOnGauge' | 'markBox' | 'companions' | 'useItem' | 'giveItem' | 'useTechnique';

/** The players' changes to their own sheets. Each is made by the game master's handler, at once or after their yes. */
export class SheetChanges {
  private readonly trail = new Trail();
  /** The changes that the game master has agreed to, and that are being written. */
  private readonly underWay = new Set<string>();
  private readonly upkeep: ReturnType<typeof upkeepRequests>;
  private readonly form: ReturnType<typeof formRequests>;

  constructor(private readonly session: Session) {
    this.upkeep = upkeepRequests(session, unguarded, true);
    this.form = formRequests(session, { trail: this.trail, staysSound: true });
  }

  /** A page names sheets by name alone: their paths stay on this side. */
  requestsOf(seat: Seat): Pick<Handlers, DirectType | ChangeType> {
    const { session, upkeep } = this;
    /** Does something to the player's sheet, and to those of the party that it names. */
    const change = (who: Who, others: readonly Who[], work: (who: Who, ...others: Who[]) => unknown): Promise<void> => {
      const concerned = [this.own(seat, who), ...others.map((other) => this.companion(seat, other))] as const;
      for (const subject of concerned) this.assertFree(subject);
      const [own, ...rest] = concerned;
      return asPlayers(session, concerned, () => work(whoIs(own), ...rest.map(whoIs)));
    };
    const propose = (who: Who | undefined, asked: AskedChange, word: (own: Subject) => string): void => {
      const own = this.own(seat, who);
      this.assertFree(own);
      this.propose(seat, asked, () => word(own));
    };
    return {
      form: () => this.formOf(seat),
      companions: () => this.party(seat).map(({ character }) => ({ sheet: '', name: character, isPlayer: true })),
      typeOnGauge: (request) => change(request.who, [], (who) => upkeep.typeOnGauge({ ...request, who }, 0)),
      markBox: (request) => change(request.who, [], (who) => upkeep.markBox({ ...request, who }, 0)),
      giveItem: (request) =>
        change(request.who, [request.to], (who, to = who) => upkeep.giveItem({ ...request, who, to }, 0)),
      useItem(request) {
        allowedFaces(session, request.dice);
        return change(request.who, [request.on], (who, on = who) => upkeep.useItem({ ...request, who, on }, 0));
      },
      useTechnique(request) {
        allowedFaces(session, request.dice);
        return change(request.who, request.on, (who, ...on) => upkeep.useTechnique({ ...request, who, on }, 0));
      },
      editSheet: (request) => this.edit(seat, request),
      addCondition: (request) =>
        propose(request.who, { kind: 'change', type: 'addCondition', request }, () =>
          t('Add the condition “{name}”', { name: request.condition }),
        ),
      endCondition: (request) =>
        propose(request.who, { kind: 'change', type: 'endCondition', request }, () =>
          t('End {condition}', { condition: request.condition.name }),
        ),
      restFully: (request) =>
        propose(request.who, { kind: 'change', type: 'restFully', request }, () => t('Full rest')),
      restOneAction(request) {
        const [who, other] = request.who;
        if (!who || other) throw new Refusal(t('You can act for your own character only.'));
        propose(who, { kind: 'change', type: 'restOneAction', request }, ({ state }) => {
          const gauge = state.meters.find(({ key }) => key === request.gauge);
          if (!gauge) throw new Refusal(t('This sheet has no such gauge.'));
          return t('Rest for one action: {gauge}', { gauge: translate(gauge.label) });
        });
      },
    };
  }

  /** The game master's yes. One that is refused goes on waiting. */
  async accept(waiter: Waiter<AskedChange>): Promise<void> {
    if (this.underWay.has(waiter.id)) return;
    this.underWay.add(waiter.id);
    try {
      await this.make(waiter);
      this.session.waiting.remove(waiter, 'accepted');
    } finally {
      this.underWay.delete(waiter.id);
    }
  }

  private make({ seat, ...asked }: Waiter<AskedChange>): unknown {
    const own = this.own(seat);
    const who = whoIs(own);
    switch (asked.type) {
      case 'editSheet':
        return this.form.editSheet({ ...asked.request, file: own.sheet.file.path }, 0);
      case 'addCondition':
        return this.upkeep.addCondition({ ...asked.request, who }, 0);
      case 'endCondition':
        return this.upkeep.endCondition({ ...asked.request, who }, 0);
      case 'restFully':
        return this.upkeep.restFully({ who }, 0);
      case 'restOneAction':
        return this.upkeep.restOneAction({ ...asked.request, who: [who] }, 0);
    }
  }

  private formOf(seat: Seat): FormView {
    const view = formView(this.session.host.library, keyOf(this.own(seat).sheet));
    return view.type === 'fields' ? seenForm(view) : { type: 'unreadable', problems: [] };
  }

  private edit(seat: Seat, asked: Requests['editSheet']): unknown {
    const own = this.own(seat);
    const { path, sheet: mark } = asked.target;
    // A file may hold other sheets, which another mark would reach.
    if (path[0] === undefined || MASTERS_FIELDS.includes(path[0]) || mark !== sheetMark(own.sheet))
      throw new Refusal(t('Only the game master can do this.'));
    const request = { ...asked, file: own.sheet.file.path };
    const slot = targetOf(this.session.host.library, this.trail, request);
    if (isOwnField(slot.path)) {
      if (slot.path[0] !== 'notes') this.assertFree(own);
      return asPlayers(this.session, [own], () => this.form.editSheet(request, 0));
    }
    const { change } = asked;
    if (change.do === 'set' && !NAMING_FIELDS.includes(path[0])) {
      const fits = unlessRefused(() => (assertStaySound(own.campaign, planChange(slot, change), [own.sheet]), true));
      // The finding itself may quote what the player must not read.
      if (!fits) throw new Refusal(t('“{text}” does not suit this field.', { text: change.text }));
    }
    this.propose(seat, { kind: 'change', type: 'editSheet', request: asked }, () => summaryOf(slot, asked.change));
    return undefined;
  }

  /** A second value for one field takes the place of the first. */
  private propose(seat: Seat, asked: AskedChange, word: () => string): void {
    const gist = (change: AskedChange): string => {
      const isValue = change.type === 'editSheet' && change.request.change.do === 'set';
      return JSON.stringify([change.type, isValue ? change.request.target.path : change.request]);
    };
    const isReplaced = (earlier: Waiter): boolean => earlier.kind === 'change' && gist(earlier) === gist(asked);
    this.session.waiting.add(seat, inEachLanguage(word), asked, isReplaced);
  }

  private own(seat: Seat, who?: Who): Subject {
    if (who && who.name !== seat.character) throw new Refusal(t('You can act for your own character only.'));
    return subjectOfSeat(this.session.host.library, seat);
  }

  private party({ root, system }: Seat): Seat[] {
    return seatsOf(this.session.host.library, root).filter((other) => other.system === system);
  }

  /** Between fights, a player reaches the party and nobody else. */
  private companion(seat: Seat, { name }: Who): Subject {
    const other = this.party(seat).find(({ character }) => character === name);
    if (!other) throw new Refusal(t('Choose one of the player characters.'));
    return subjectOfSeat(this.session.host.library, other);
  }

  private assertFree(subject: Subject): void {
    if (isHeldByFight(this.session, subject))
      throw new Refusal(t('{name} is in the fight, so only its commands change this.', { name: subject.name }));
  }
}
