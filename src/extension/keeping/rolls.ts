import type * as vscode from 'vscode';
import { Refusal } from '../../engine/refusal';
import type { SheetRoll } from '../../engine/sheet/sheet-roll';
import { planSpending } from '../../table/apply/spending';
import {
  logging,
  makeRolls,
  owesSpending,
  ROLL_LOG,
  settling,
  type AskedRoll,
  type LoggedRoll,
  type Throwing,
} from '../../table/rolls/logged-roll';
import { nameNow } from '../../table/rolls/owner';
import { t } from '../../text/translate';
import type { Campaigns } from '../campaigns/campaigns';
import { campaignAt, rollerNamed, type Named } from './campaign-at';
import { freshDice, freshId } from './chance';
import { Ledgers } from './ledgers';
import { previewAndWrite } from './preview';
import type { Storage } from './storage';

/** With no character, free dice. */
export interface RollOrder extends Partial<Named> {
  readonly roll: SheetRoll;
  readonly label?: string;
}

/** The rolls outside fights, and each campaign's log of them. A method that throws a `Refusal` logs nothing. */
export class Rolls implements vscode.Disposable {
  readonly onDidChange: vscode.Event<void>;
  private readonly logs: Ledgers<LoggedRoll>;

  constructor(
    private readonly campaigns: Campaigns,
    storage: Storage,
  ) {
    this.logs = new Ledgers(ROLL_LOG, t('Roll log'), (root) => storage.privateLocation(root));
    this.onDidChange = this.logs.onDidChange;
  }

  /** Oldest first. */
  entries(root: string): readonly LoggedRoll[] {
    return this.logs.items(root);
  }

  roll(root: string, order: RollOrder, throwing: Throwing = {}): LoggedRoll {
    return this.log(root, [order], throwing);
  }

  oppose(root: string, first: RollOrder, second: RollOrder, throwing: Throwing = {}): LoggedRoll {
    return this.log(root, [first, second], throwing);
  }

  /** Shows what these rolls spent, or all that are waiting, and takes it from the sheets. */
  async applySpending(root: string, ids?: readonly string[]): Promise<void> {
    const owing = this.owing(root, ids);
    const campaign = campaignAt(this.campaigns, root);
    const written = await previewAndWrite(this.campaigns, t('Apply to the sheet'), () => planSpending(campaign, owing));
    const paid = owing.filter(({ rolls }) => rolls.some((roll) => written.includes(nameNow(campaign, roll))));
    this.dismissSpending(
      root,
      paid.map(({ id }) => id),
    );
  }

  dismissSpending(root: string, ids?: readonly string[]): void {
    const owing = this.owing(root, ids);
    if (owing.length > 0) this.logs.change(root, settling(owing.map(({ id }) => id)));
  }

  dispose(): void {
    this.logs.dispose();
  }

  private owing(root: string, ids: readonly string[] | undefined): LoggedRoll[] {
    return this.entries(root).filter((entry) => owesSpending(entry) && (ids?.includes(entry.id) ?? true));
  }

  private asked(root: string, { character, system, roll, label }: RollOrder): AskedRoll {
    if (character !== undefined)
      return { by: rollerNamed(campaignAt(this.campaigns, root), { character, system }), roll, label };
    if ('expression' in roll) return { roll, label };
    throw new Refusal(t('No character can roll “{technique}”.', { technique: roll.technique }));
  }

  private log(root: string, orders: readonly RollOrder[], { dice, secret }: Throwing): LoggedRoll {
    const rolls = makeRolls(
      orders.map((order) => this.asked(root, order)),
      dice,
      freshDice(),
    );
    const entry = { id: freshId(), at: new Date().toISOString(), rolls, ...(secret && { secret }) };
    this.logs.change(root, logging(entry));
    return entry;
  }
}
