import { prepared } from '../../engine/effects/active';
import { Refusal } from '../../engine/refusal';
import { characterState } from '../../engine/sheet/meters';
import type { SheetRoll } from '../../engine/sheet/sheet-roll';
import { isDone, openTask, workOn, type TaskPlan } from '../../engine/tasks';
import { t } from '../../text/translate';
import type { Faces } from '../journal/table-dice';
import { progressing, TASK_LIST, type KeptTask, type Progress } from '../rolls/kept-task';
import { nameNow, ownerOf } from '../rolls/owner';
import { freshId } from '../saving/saved-list';
import { findCampaign, type PlayableCharacter } from '../view/lookup';
import { CampaignLists } from './campaign-lists';
import type { SessionHost } from './host';
import type { Rolls } from './rolls';
import type { Secrecy } from './secrecy';
import type { Storage } from './storage';

/** The long tasks outside fights, saved with their campaign. A method that throws a `Refusal` changes nothing. */
export class Tasks {
  readonly lists: CampaignLists<KeptTask>;

  constructor(
    private readonly host: SessionHost,
    storage: Storage,
    private readonly secrecy: Secrecy,
    private readonly rolls: Rolls,
    changed: () => void,
  ) {
    this.lists = new CampaignLists({ ...TASK_LIST, title: t('Long tasks') }, storage, host.prompts, changed);
  }

  list(root: string): readonly KeptTask[] {
    const campaign = findCampaign(this.host.library, root);
    const tasks = this.lists.of(root).items;
    return campaign ? tasks.map((task) => ({ ...task, character: nameNow(campaign, task) })) : tasks;
  }

  open({ campaign: { root }, rules, character }: PlayableCharacter, plan: TaskPlan): void {
    const hidden = this.secrecy.covers(root, character);
    const task = { id: freshId(), ...ownerOf(character), ...openTask(rules, plan), ...(hidden && { hidden }) };
    void this.lists.of(root).change((tasks) => [...tasks, task]);
  }

  /** Rolls against the task's difficulty. The roll goes to the log like any other. */
  work(by: PlayableCharacter, id: string, roll: SheetRoll, dice?: Faces): void {
    const { root } = by.campaign;
    const task = this.task(root, id);
    if (isDone(task)) throw new Refusal(t('“{goal}” is already done.', { goal: task.goal }));
    const asked = { by, label: task.goal, roll: { ...roll, difficulty: task.difficulty } };
    const hero = prepared(by.rules, characterState(by.rules, by.character));
    for (const made of this.rolls.roll(root, [asked], { dice, secret: task.hidden }).rolls)
      this.adjust(root, id, workOn(hero, task, made.roll));
  }

  adjust(root: string, id: string, progress: Progress): void {
    void this.lists.of(root).change(progressing(this.task(root, id), progress));
  }

  /** Asks first when the task is not done: no undo brings it back, and its progress may stand for weeks of play. */
  async remove(root: string, id: string): Promise<void> {
    const task = this.list(root).find((kept) => kept.id === id);
    if (!task) return;
    const question = t('“{goal}” is not done. Remove it with its progress?', { goal: task.goal });
    if (isDone(task) || (await this.host.prompts.confirm(question, t('Remove the task'))))
      void this.lists.of(root).change((tasks) => tasks.filter((kept) => kept.id !== id));
  }

  private task(root: string, id: string): KeptTask {
    const task = this.list(root).find((kept) => kept.id === id);
    if (!task) throw new Refusal(t('This task no longer exists.'));
    return task;
  }
}
