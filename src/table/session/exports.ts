import type { Sheet } from '../../campaign/sheet';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import type { FightPart } from '../export/excerpt';
import { fightPage } from '../export/fight-page';
import { render, type Format } from '../export/formats';
import type { Page } from '../export/page';
import { sheetPage } from '../export/sheet-page';
import { playable } from '../view/lookup';
import { project } from '../viewer/projection';
import { holdsSecrets } from '../viewer/sheets';
import { EVERY_PLAYER, GAME_MASTER, playersOf, type Viewer } from '../viewer/viewer';
import type { PromptOption, SessionHost } from './host';
import type { OpenFight } from './open-fight';
import { askSheet } from './questions';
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
    await this.deliver(fightPage(project(fight.journal, viewer), part), fight.root, format);
  }

  async fight(fight: OpenFight): Promise<void> {
    const { title } = fight.journal.opening;
    const part = await this.ask<FightPart>(title, t('Which part of the fight?'), [
      { value: 'action', label: t('The last action') },
      { value: 'turn', label: t('The turn') },
      { value: 'fight', label: t('The whole fight') },
    ]);
    const viewer = part && (await this.ask(title, t('Who will read it?'), this.readersOf(fight)));
    if (viewer) await this.deliver(fightPage(project(fight.journal, viewer), part), fight.root);
  }

  /** Asks which, when several of these sheets are characters. */
  async sheetAmong(sheets: readonly Sheet[]): Promise<void> {
    const characters = sheets.filter(({ kind }) => kind === 'character');
    if (characters.length === 0) throw new Refusal(t('Only a character sheet or a saved fight can be exported.'));
    const sheet = await askSheet(this.host.prompts, characters, t('Which character?'));
    if (!sheet) return;
    const { campaign, rules, character } = playable(this.host.library, sheet);
    const secrets =
      holdsSecrets(character) &&
      (await this.ask(character.sheet.name, t('Who will read it?'), [
        { value: false, label: t('The players'), description: t('no secret') },
        { value: true, label: t('The game master'), description: t('secrets included') },
      ]));
    if (secrets !== undefined) await this.deliver(sheetPage(rules, character, secrets), campaign.root);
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

  /** Text for a forum goes to the clipboard. A page goes to a file, which is proposed in `folder`. */
  private async deliver(page: Page, folder: string, given?: Format): Promise<void> {
    const { editor, prompts } = this.host;
    const format =
      given ??
      (await this.ask<Format>(page.title, t('In which format?'), [
        { value: 'markdown', label: FORUM_FORMATS.markdown, description: t('to the clipboard') },
        { value: 'bbcode', label: FORUM_FORMATS.bbcode, description: t('to the clipboard, for a forum') },
        { value: 'html', label: 'HTML', description: t('a page to print') },
      ]));
    if (format === 'html') {
      const name = page.title.replace(/[^\p{L}\p{N}]+/gu, ' ').trim();
      await editor.savePage(`${folder}/${name.slice(0, LONGEST_FILE_NAME) || 'paravent'}.html`, render(page, format));
    } else if (format) {
      await editor.copy(render(page, format));
      void prompts.notify('info', t('Copied as {format}.', { format: FORUM_FORMATS[format] }));
    }
  }
}
