import type { Sheet } from '../../campaign/sheet';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import { chatParts } from '../export/chat-parts';
import { excerpt, type Excerpt, type FightPart } from '../export/excerpt';
import { fightPage } from '../export/fight-page';
import { render, renderAll, type Format } from '../export/formats';
import type { Page } from '../export/page';
import { sheetPages } from '../export/sheet-pages';
import type { Requests } from '../protocol/requests';
import { nameOf } from '../view/lookup';
import { project } from '../viewer/projection';
import { happens } from '../viewer/seen-log';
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
  private copied?: { readonly format: keyof typeof FORUM_FORMATS; readonly parts: readonly string[] };

  constructor(
    private readonly host: SessionHost,
    private readonly secrecy: Secrecy,
  ) {}

  /** For the panel's Copy button. Without secrets, it tells what the players' view does. Gives the number of parts. */
  async copyFight(fight: OpenFight, { part, format, secrets, forChat }: Requests['copy']): Promise<number> {
    const seen = project(fight.journal, secrets ? GAME_MASTER : playersOf(this.secrecy.playersSide(fight)));
    const { copied = -1 } = fight.file.marks;
    if (part === 'news' && !seen.log.some(({ step, events }) => step > copied && events.some(happens)))
      throw new Refusal(t('Nothing has happened since the last copy.'));
    const page = fightPage(seen, part === 'news' ? { after: copied } : part);
    const { length } = fight;
    this.copied = { format, parts: forChat ? chatParts(page, format) : [render(page, format)] };
    await this.copyPart(0);
    // What a short copy left out is still to be posted.
    const lengthOf = (wanted: Excerpt): number => excerpt(seen.log, wanted).length;
    if (!secrets && part !== 'recap' && (part === 'news' || lengthOf(part) >= lengthOf({ after: copied })))
      fight.mark({ copied: length });
    return this.copied.parts.length;
  }

  /** Puts one part of the last copy on the clipboard. */
  async copyPart(index: number): Promise<void> {
    const { format, parts = [] } = this.copied ?? {};
    const text = parts[index];
    if (!format || text === undefined) throw new Refusal(t('This part is no longer there. Copy the fight again.'));
    await this.host.editor.copy(text);
    const facts = { format: FORUM_FORMATS[format], part: index + 1, parts: parts.length };
    const news =
      parts.length > 1 ? t('Part {part} of {parts} copied as {format}.', facts) : t('Copied as {format}.', facts);
    void this.host.prompts.notify('info', news);
  }

  async fight(fight: OpenFight): Promise<void> {
    const { title } = fight.journal.opening;
    const part = await this.ask<FightPart>(title, t('Which part of the fight?'), [
      { value: 'action', label: t('The last action') },
      { value: 'turn', label: t('The turn') },
      { value: 'fight', label: t('The whole fight') },
      { value: 'recap', label: t('A short recap') },
    ]);
    const viewer = part && (await this.ask(title, t('Who will read it?'), this.readersOf(fight)));
    const page = viewer && fightPage(project(fight.journal, viewer), part);
    if (page) await this.deliver(page.title, [page], fight.root);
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

  /** Text for a forum goes to the clipboard. A page goes to a file, which is proposed in `folder`. */
  private async deliver(title: string, pages: readonly Page[], folder: string): Promise<void> {
    const { editor, prompts } = this.host;
    const format = await this.ask<Format>(title, t('In which format?'), [
      { value: 'markdown', label: FORUM_FORMATS.markdown, description: t('to the clipboard') },
      { value: 'bbcode', label: FORUM_FORMATS.bbcode, description: t('to the clipboard, for a forum') },
      { value: 'html', label: 'HTML', description: t('a page to print') },
    ]);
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
