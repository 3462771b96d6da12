import type * as vscode from 'vscode';
import { Refusal } from '../../engine/refusal';
import type { SheetRoll } from '../../engine/sheet/sheet-roll';
import { isDone, openTask, workOn, type TaskPlan } from '../../engine/tasks';
import { progressing, TASK_LIST, type KeptTask, type Progress } from '../../table/rolls/kept-task';
import type { Throwing } from '../../table/rolls/logged-roll';
import { nameNow, ownerOf } from '../../table/rolls/owner';
import { t } from '../../text/translate';
import type { Campaigns } from '../campaigns/campaigns';
import { campaignAt, findCampaign, rollerNamed, type Named } from './campaign-at';
import { freshId } from './chance';
import { Ledgers } from './ledgers';
import type { Rolls } from './rolls';
import type { Storage } from './storage';

/** The long tasks outside fights, saved with their campaign. A method that throws a `Refusal` changes nothing. */
export class Tasks implements vscode.Disposable {
  readonly onDidChange: vscode.Event<void>;
  private readonly lists: Ledgers<KeptTask>;

  constructor(
    private readonly campaigns: Campaigns,
    storage: Storage,
    private readonly rolls: Rolls,
  ) {
    this.lists = new Ledgers(TASK_LIST, t('Long tasks'), (root) => storage.location(root));
    this.onDidChange = this.lists.onDidChange;
  }

  list(root: string): readonly KeptTask[] {
    const campaign = findCampaign(this.campaigns, root);
    const tasks = this.lists.items(root);
    return campaign ? tasks.map((task) => ({ ...task, character: nameNow(campaign, task) })) : tasks;
  }

  open(root: string, named: Named, plan: TaskPlan): void {
    const { rules, character } = rollerNamed(campaignAt(this.campaigns, root), named);
    const task = { id: freshId(), ...ownerOf(character), ...openTask(rules, plan) };
    this.lists.change(root, (tasks) => [...tasks, task]);
  }

  /** Rolls against the task's difficulty. The roll goes to the log like any other. */
  work(root: string, id: string, roll: SheetRoll, throwing?: Throwing): void {
    const task = this.task(root, id);
    if (isDone(task)) throw new Refusal(t('“{goal}” is already done.', { goal: task.goal }));
    const { rules, character } = rollerNamed(campaignAt(this.campaigns, root), task);
    const order = { ...task, label: task.goal, roll: { ...roll, difficulty: task.difficulty } };
    for (const made of this.rolls.roll(root, order, throwing).rolls) {
      this.lists.change(root, progressing(task, workOn(rules, character, task, made.roll)));
    }
  }

  adjust(root: string, id: string, progress: Progress): void {
    this.lists.change(root, progressing(this.task(root, id), progress));
  }

  remove(root: string, id: string): void {
    this.lists.change(root, (tasks) => tasks.filter((task) => task.id !== id));
  }

  dispose(): void {
    this.lists.dispose();
  }

  private task(root: string, id: string): KeptTask {
    const task = this.list(root).find((held) => held.id === id);
    if (!task) throw new Refusal(t('This task no longer exists.'));
    return task;
  }
}
