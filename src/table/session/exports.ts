import type { Sheet } from '../../campaign/sheet';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import type { FightPart } from '../export/excerpt';
import { fightPage } from '../export/fight-page';
import { renderAll, type Format } from '../export/formats';
import type { Page } from '../export/page';
import { sheetPages } from '../export/sheet-pages';
import { nameOf } from '../view/lookup';
import { project } from '../viewer/projection';
import { holdsSecrets } from '../viewer/sheets';
import { EVERY_PLAYER, GAME_MASTER, playersOf, type Viewer } from '../viewer/viewer';
import type { PromptOption, SessionHost } from './host';
import type { OpenFight } from './open-fight';
import { portraitUri } from './portraits';
import type { Secrecy } from './secrecy';

const FORUM_FORMATS = { markdown: 'Markdown', bbcode: 'BBCode' };
const LONGEST_FILE_NAME = 80;

/** Sheets and fights, as text for a forum or as a page to print. */
export class Exports {
  constructor(
    private readonly host: SessionHost,
    private readonly secrecy: Secrecy,
  ) {}

  /** For the panel's Copy button. Without secrets, it tells what the players' view does. */
  async copyFight(fight: OpenFight, part: FightPart, format: Format, secrets: boolean): Promise<void> {
    const viewer = secrets ? GAME_MASTER : playersOf(this.secrecy.playersSide(fight));
    await this.deliverFight(fight, viewer, part, format);
  }

  async fight(fight: OpenFight): Promise<void> {
    const { title } = fight.journal.opening;
    const part = await this.ask<FightPart>(title, t('Which part of the fight?'), [
      { value: 'action', label: t('The last action') },
      { value: 'turn', label: t('The turn') },
      { value: 'fight', label: t('The whole fight') },
    ]);
    const viewer = part && (await this.ask(title, t('Who will read it?'), this.readersOf(fight)));
    if (viewer) await this.deliverFight(fight, viewer, part);
  }

  /** Asks which, when several of these sheets are characters. */
  async sheetAmong(sheets: readonly Sheet[]): Promise<void> {
    const chosen = await this.askCharacters(sheets.filter(({ kind }) => kind === 'character'));
    const [first] = chosen ?? [];
    const campaign = first && this.host.library.campaignOf(first.file.path);
    if (!chosen || !campaign) return;
    const title = chosen.length > 1 ? campaign.title : nameOf(first);
    const secrets =
      chosen.flatMap((sheet) => campaign.character(sheet) ?? []).some(holdsSecrets) &&
      (await this.ask(title, t('Who will read it?'), [
        { value: false, label: t('The players'), description: t('no secret') },
        { value: true, label: t('The game master'), description: t('secrets included') },
      ]));
    if (secrets === undefined) return;
    const { pages, refused } = await sheetPages(this.host.library, chosen, secrets, (...of) =>
      portraitUri(this.host, ...of),
    );
    const reasons = refused.map(({ reason }) => reason).join(' ');
    if (pages.length === 0) throw new Refusal(refused[0]?.reason ?? '');
    if (refused.length > 0)
      void this.host.prompts.notify('warning', t('Some characters are left out. {reasons}', { reasons }));
    await this.deliver(title, pages, campaign.root);
  }

  private async askCharacters(characters: readonly Sheet[]): Promise<readonly Sheet[] | undefined> {
    if (characters.length === 0) throw new Refusal(t('Only a character sheet or a saved fight can be exported.'));
    if (characters.length === 1) return characters;
    const options = [
      { value: characters, label: t('Every character'), description: t('one to a page') },
      ...characters.map((sheet) => ({ value: [sheet], label: nameOf(sheet) })),
    ];
    return (await this.host.prompts.choose({ prompt: t('Which character?'), options }))?.value;
  }

  /** What the players' view shows comes first, so that Enter never tells more than that. */
  private readersOf(fight: OpenFight): PromptOption<Viewer>[] {
    const chosen = this.secrecy.playersSide(fight);
    const others = new Set(fight.journal.fight.fighters.map(({ side }) => side).filter((side) => side !== chosen));
    const playersOn = (side: string): PromptOption<Viewer> => ({
      value: playersOf(side),
      label: t('The players of {side}', { side }),
      description: side === chosen ? t("what the players' view shows") : t("that side's gauges and dice alone"),
    });
    const noSide = { value: playersOf(), label: t('The players'), description: t("nobody's gauges or dice") };
    return [
      chosen === undefined ? noSide : playersOn(chosen),
      ...[...others].map(playersOn),
      {
        value: EVERY_PLAYER,
        label: t('The players of every side'),
        description: t('no hidden fighter, no secret roll'),
      },
      { value: GAME_MASTER, label: t('The game master'), description: t('secrets included') },
    ];
  }

  private async ask<Value>(title: string, prompt: string, options: PromptOption<Value>[]): Promise<Value | undefined> {
    return (await this.host.prompts.choose({ title, prompt, options }))?.value;
  }

  private async deliverFight(fight: OpenFight, viewer: Viewer, part: FightPart, format?: Format): Promise<void> {
    const page = fightPage(project(fight.journal, viewer), part);
    await this.deliver(page.title, [page], fight.root, format);
  }

  /** Text for a forum goes to the clipboard. A page goes to a file, which is proposed in `folder`. */
  private async deliver(title: string, pages: readonly Page[], folder: string, given?: Format): Promise<void> {
    const { editor, prompts } = this.host;
    const format =
      given ??
      (await this.ask<Format>(title, t('In which format?'), [
        { value: 'markdown', label: FORUM_FORMATS.markdown, description: t('to the clipboard') },
        { value: 'bbcode', label: FORUM_FORMATS.bbcode, description: t('to the clipboard, for a forum') },
        { value: 'html', label: 'HTML', description: t('a page to print') },
      ]));
    if (!format) return;
    const text = renderAll(title, pages, format);
    if (format === 'html') {
      const name = title.replace(/[^\p{L}\p{N}]+/gu, ' ').trim();
      await editor.savePage(`${folder}/${name.slice(0, LONGEST_FILE_NAME) || 'paravent'}.html`, text);
    } else {
      await editor.copy(text);
      void prompts.notify('info', t('Copied as {format}.', { format: FORUM_FORMATS[format] }));
    }
  }
}
