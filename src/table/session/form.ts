import type { SourceFile } from '../../campaign/source-file';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import { planChange, planFix, planRenaming, planStart, targetOf, type FormPlan } from '../form/plans';
import { Trail } from '../form/trail';
import { formView } from '../form/view';
import type { Handlers } from '../protocol/answer';
import type { FORM_REQUESTS } from '../protocol/form';
import type { Requests } from '../protocol/requests';
import type { Session } from './session';

export function formRequests({ host, sheetEdits }: Session): Pick<Handlers, keyof typeof FORM_REQUESTS> {
  const { library, prompts } = host;
  const trail = new Trail();

  /** A new name may come with a doubt. Nothing is written until the user has `agreed` to that very doubt. */
  async function editSheet(request: Requests['editSheet'], agreed?: string): Promise<void> {
    const { footprints, doubt } = await sheetEdits.make((): FormPlan => {
      const slot = targetOf(library, trail, request);
      const plan = planRenaming(slot, request.change, host.renaming) ?? planChange(slot, request.change);
      return plan.doubt === undefined || plan.doubt === agreed
        ? plan
        : { ...plan, edits: new Map<SourceFile, never>() };
    });
    if (doubt === undefined || doubt === agreed) for (const footprint of footprints) trail.leave(footprint);
    else if (await prompts.confirm(doubt, t('Rename anyway'))) await editSheet(request, doubt);
    else throw new Refusal(t('The name was left as it was.'));
  }

  return {
    form: ({ sheet }) => formView(library, sheet),
    editSheet: (request) => editSheet(request),
    fixSheet: async (request) => void (await sheetEdits.make(() => planFix(library, request))),
    startSheet: async (request) => void (await sheetEdits.make(() => planStart(library, request))),
    saveSheet: ({ file }) => sheetEdits.save(file),
  };
}
