import type { RandomTable } from '../../campaign/read/tables';
import { t } from '../../text/translate';
import { planSpending } from '../apply/spending';
import { withDice, type Faces } from '../journal/table-dice';
import { logging, ROLL_LOG, settling, type LoggedRoll, type MadeRoll } from '../rolls/logged-roll';
import { nameNow } from '../rolls/owner';
import { makeRolls, type AskedRoll } from '../rolls/prepared-roll';
import { rollTable } from '../rolls/random-table';
import { closingRerolls, rerolled } from '../rolls/reroll';
import { freshId } from '../saving/saved-list';
import type { Subject } from '../upkeep/subject';
import { campaignAt } from '../view/lookup';
import { showsSecret } from '../viewer/sheets';
import { CampaignLists } from './campaign-lists';
import { diceOf } from './dice';
import type { SessionHost } from './host';
import type { Secrecy } from './secrecy';
import type { SheetEdits } from './sheet-edits';
import { previewAndWrite } from './sheet-writer';
import type { Storage } from './storage';

export interface RollOptions {
  /** The faces of real dice. An empty list asks which to roll, with `MissingDice`. */
  readonly dice?: Faces;
  /** Keeps it from the players even while Secret is off. */
  readonly secret?: boolean;
}

/** The rolls outside fights, and each campaign's log of them. A method that throws a `Refusal` logs nothing. */
export class Rolls {
  readonly logs: CampaignLists<LoggedRoll>;

  constructor(
    private readonly host: SessionHost,
    storage: Storage,
    private readonly secrecy: Secrecy,
    private readonly sheetEdits: SheetEdits,
    changed: () => void,
  ) {
    this.logs = new CampaignLists({ ...ROLL_LOG, title: t('Roll log') }, storage, host.prompts, changed);
  }

  /** Oldest first. */
  entries(root: string): readonly LoggedRoll[] {
    return this.logs.of(root).items;
  }

  /** One roll, or the two of an opposed check. */
  roll(root: string, asked: readonly AskedRoll[], options: RollOptions = {}): LoggedRoll {
    const campaign = this.host.library.campaigns().find((open) => open.root === root);
    const system = campaign?.settings.system;
    const game = system === undefined ? undefined : campaign?.rules(system);
    const rolls = makeRolls(
      asked.map((each) => ({ ...each, game })),
      options.dice,
      diceOf(this.host),
    );
    const secret = options.secret === true || asked.some(({ by }) => this.secrecy.covers(root, by?.character));
    return this.log(root, rolls, secret);
  }

  rollOn(root: string, table: RandomTable, faces?: Faces): LoggedRoll {
    return this.log(root, [withDice(faces, diceOf(this.host), (dice) => rollTable(table, dice))], this.secrecy.isOn);
  }

  /** An entry for each, since two rolls in one would be an opposed check. None is logged until the last real die is known. */
  rollEach(root: string, asked: readonly AskedRoll[], faces?: Faces): LoggedRoll[] {
    return makeRolls(asked, faces, diceOf(this.host)).map((made, index) =>
      this.log(root, [made], this.secrecy.covers(root, asked[index]?.by?.character)),
    );
  }

  /** Rolls a failed roll of the entry `id` again, at the game's price. `index` picks a side of an opposed check. */
  reroll(root: string, id: string, index: number, faces?: Faces, player?: Subject): LoggedRoll {
    const campaign = campaignAt(this.host.library, root);
    const failed = this.entries(root).find((entry) => entry.id === id);
    const rolls = withDice(faces, diceOf(this.host), (dice) => rerolled(campaign, failed, index, dice));
    void this.logs.of(root).change(closingRerolls(id));
    if (player) return this.logPlayers(player, rolls, faces);
    return this.log(root, rolls, failed?.secret === true || this.secrecy.isOn);
  }

  /** For rolls that a player made from their own page. The game master's Secret switch has no hold on those. */
  logPlayers(by: Subject, made: readonly MadeRoll[], faces?: Faces, id?: string): LoggedRoll {
    const { root } = by.campaign;
    const isTyped = faces?.some((face) => face !== 'rest');
    const rolls = made.map((one) => (isTyped ? { ...one, roll: { ...one.roll, typed: true as const } } : one));
    const player = rolls.some(({ roll }) => showsSecret(by, roll)) ? 'result' : 'whole';
    return this.log(root, rolls, this.secrecy.isInHiding(root, by.character), { id, player });
  }

  log(
    root: string,
    rolls: readonly MadeRoll[],
    secret: boolean,
    { id = freshId(), player }: Partial<Pick<LoggedRoll, 'id' | 'player'>> = {},
  ): LoggedRoll {
    const at = this.host.clock.now().toISOString();
    const entry = { id, at, rolls, ...(secret && { secret }), ...(player && { player }) };
    void this.logs.of(root).change(logging(entry));
    return entry;
  }

  /** Shows what a roll spent, and takes it from the sheets that the game master leaves ticked. */
  async applySpending(root: string, id: string): Promise<void> {
    const campaign = campaignAt(this.host.library, root);
    const entries = (): LoggedRoll[] => this.entries(root).filter((entry) => entry.id === id);
    const writer = { host: this.host, sheetEdits: this.sheetEdits };
    const written = await previewAndWrite(writer, t('Apply to the sheet'), () => planSpending(campaign, entries()));
    const names = written.map(({ name }) => name);
    if (names.length > 0)
      void this.logs.of(root).change(settling(id, (roll) => names.includes(nameNow(campaign, roll))));
  }

  dismissSpending(root: string, id: string): void {
    void this.logs.of(root).change(settling(id));
  }
}
