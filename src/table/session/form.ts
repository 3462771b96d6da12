import type { SourceFile } from '../../campaign/source-file';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import { sheetOfFighter } from '../apply/after-fight';
import { planChange, planFix, planRenaming, planStart, targetOf, type FormPlan } from '../form/plans';
import { Trail } from '../form/trail';
import { formView } from '../form/view';
import type { Handlers } from '../protocol/answer';
import type { FORM_REQUESTS } from '../protocol/form';
import type { Requests } from '../protocol/requests';
import { assertStaySound } from '../upkeep/edit';
import { nameOf } from '../view/lookup';
import type { SessionHost } from './host';
import type { Session } from './session';

/** What a box holds that is not written yet, and the text of its file at the last key. */
interface Typing {
  readonly edit: Requests['editSheet'];
  readonly text: string | undefined;
}

export interface FormOptions {
  /** Resolves once the page is gone. */
  readonly closed?: Promise<void>;
  readonly trail?: Trail;
  /** An edit that would leave its sheet with an error is refused. */
  readonly staysSound?: boolean;
}

export function formRequests(
  session: Session,
  { closed, trail = new Trail(), staysSound }: FormOptions,
): Pick<Handlers, keyof typeof FORM_REQUESTS> {
  const { host, sheetEdits } = session;
  const { library, prompts } = host;
  const noted = (edit: Typing['edit']): Typing => ({ edit, text: library.file(edit.file)?.text });
  let typing: Typing | undefined;

  const renaming: SessionHost['renaming'] = (campaign, sheet, name) => {
    const { changes, warnings } = host.renaming(campaign, sheet, name);
    const fighters = session.fights.playedIn(campaign.root)?.journal.fight.fighters ?? [];
    if (!fighters.some((fighter) => sheetOfFighter(campaign, fighter) === sheet)) return { changes, warnings };
    const warning = t(
      '{name} is in the fight on the table, which will not find this sheet under another name. Apply it to the sheets first.',
      { name: nameOf(sheet) },
    );
    return { changes, warnings: [warning, ...warnings] };
  };

  /** A new name may come with a doubt. Nothing is written until the user has `agreed` to that very doubt. */
  async function editSheet(request: Requests['editSheet'], agreed?: string): Promise<void> {
    const { footprints, doubt } = await sheetEdits.make((): FormPlan => {
      const slot = targetOf(library, trail, request);
      const plan = planRenaming(slot, request.change, renaming) ?? planChange(slot, request.change);
      if (staysSound) assertStaySound(slot.of.campaign, plan, [slot.of.sheet]);
      return plan.doubt === undefined || plan.doubt === agreed
        ? plan
        : { ...plan, edits: new Map<SourceFile, never>() };
    });
    // The next box may have been typed in while this edit was on its way.
    typing &&= noted(typing.edit);
    if (doubt === undefined || doubt === agreed) for (const footprint of footprints) trail.leave(footprint);
    else if (await prompts.confirm(doubt, t('Rename anyway'))) await editSheet(request, doubt);
    else throw new Refusal(t('The name was left as it was.'));
  }

  /** A page gets no word of its tab being closed. A text that has changed since was closed with “Don't Save”. */
  async function finishTyping(): Promise<void> {
    await host.settled();
    if (typing && library.file(typing.edit.file)?.text === typing.text) await editSheet(typing.edit);
  }
  closed?.then(finishTyping).catch((error: unknown) => {
    if (error instanceof Refusal) void prompts.notify('warning', error.message);
    else host.report(error);
  });

  return {
    typing: ({ edit }) => void (typing = edit && noted(edit)),
    form: ({ sheet }) => formView(library, sheet),
    editSheet: (request) => editSheet(request),
    fixSheet: (request) => sheetEdits.apply(() => planFix(library, request)),
    startSheet: (request) => sheetEdits.apply(() => planStart(library, request)),
    saveSheet: ({ file }) => sheetEdits.save(file),
  };
}
