import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import type { Plan, SheetChange } from '../apply/plan';
import type { Dialog } from '../protocol/updates';
import { labeled } from '../upkeep/edit';
import type { PromptOption, Question } from './host';

type Chosen = readonly number[] | undefined;

/** Puts the session's questions to the game master's page, for a table that has no editor around it. */
export class Dialogs {
  private open?: { readonly dialog: Dialog; readonly answer: (chosen: Chosen) => void };
  private lastId = 0;

  constructor(private readonly changed: () => void) {}

  get shown(): Dialog | null {
    return this.open?.dialog ?? null;
  }

  close(id: number, chosen: Chosen): void {
    if (this.open?.dialog.id !== id) return;
    this.open.answer(chosen);
    this.open = undefined;
    this.changed();
  }

  async confirm(question: string, button: string): Promise<boolean> {
    return (await this.ask({ title: question, options: [], button })) !== undefined;
  }

  async choose<Value>({ title, prompt, options }: Question<Value>): Promise<PromptOption<Value> | undefined> {
    const listed = options.map(({ label, description, detail }) => ({ label, detail: description ?? detail }));
    const [index = -1] = (await this.ask({ title: prompt, prompt: title, options: listed })) ?? [];
    return options[index];
  }

  async chooseChanges(title: string, { changes, omissions }: Plan): Promise<SheetChange[]> {
    const chosen = await this.ask({
      title,
      prompt: t('Only the ticked lines are written.'),
      options: changes.map(({ name, writes, doubt }) => ({
        label: labeled(name, writes.map(({ summary }) => summary).join(', ')),
        detail: doubt,
        ticked: doubt === undefined,
      })),
      remarks: omissions.map(({ name, reason }) => labeled(name, reason)),
      button: t('Write them'),
    });
    return changes.filter((_, index) => chosen?.includes(index));
  }

  /** A browser copies a text or saves a file only on a click. Throws a `Refusal` if none comes. */
  async hand(text: string, file?: string): Promise<void> {
    const button = file === undefined ? t('Copy') : t('Save the file');
    const taken = await this.ask({ title: file ?? t('The text is ready'), options: [], button, gives: { text, file } });
    if (!taken) throw new Refusal(t('Nothing was copied or saved.'));
  }

  /** A new question takes the place of one that is still open, as in the editor. */
  private ask(dialog: Omit<Dialog, 'id'>): Promise<Chosen> {
    this.open?.answer(undefined);
    return new Promise((answer) => {
      this.open = { dialog: { ...dialog, id: ++this.lastId }, answer };
      this.changed();
    });
  }
}
