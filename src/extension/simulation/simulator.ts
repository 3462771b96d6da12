import * as vscode from 'vscode';
import type { SampledFight } from '../../engine/simulation/play';
import { sameName } from '../../text/names';
import { t } from '../../text/translate';
import type { Campaigns } from '../campaigns/campaigns';
import { pathOf } from '../campaigns/paths';
import type { Platform } from '../platform';
import { SimulationController } from './controller';
import { encountersIn, type ListedEncounter } from './encounters';
import { isSimulationMessage, type SimulationState } from './messages';

/** Typing is left to pause this long, in milliseconds, before the tab follows it. */
const PAUSE = 300;

/** The simulator's place in the panel. */
export interface SimulatorTab {
  post(state: SimulationState): void;
  /** Opens the panel on the simulator's tab. */
  reveal(): void;
  showFight(sample: SampledFight): void;
}

/** What a lens, a link or the campaign tree passes to the command. */
type Pointer = vscode.Uri | string | { readonly uri?: vscode.Uri; readonly name?: string };

/** Joins the simulator to the editor: its command, the campaigns and its tab in the panel. */
export class Simulator implements vscode.Disposable {
  private readonly controller: SimulationController;
  private readonly subscriptions: vscode.Disposable[];
  private pause?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly campaigns: Campaigns,
    platform: Platform,
    private readonly seat: SimulatorTab,
  ) {
    const changed = (): void => seat.post(this.state);
    this.controller = new SimulationController(campaigns.library, platform, {
      changed,
      showFight: (sample) => seat.showFight(sample),
    });
    this.subscriptions = [
      vscode.commands.registerCommand('paravent.simulate', (at?: Pointer, name?: string) => this.start(at, name)),
      campaigns.onDidChange(() => {
        clearTimeout(this.pause);
        this.pause = setTimeout(changed, PAUSE);
      }),
    ];
  }

  get state(): SimulationState {
    return this.controller.state;
  }

  receive(message: unknown): void {
    if (isSimulationMessage(message)) void this.controller.handle(message);
  }

  dispose(): void {
    clearTimeout(this.pause);
    this.controller.stop();
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private async start(at?: Pointer, name?: string): Promise<void> {
    await this.campaigns.settled();
    const encounter = await this.pick(at, name);
    if (!encounter) return;
    this.seat.reveal();
    await this.controller.handle({ do: 'choose', encounter: encounter.value });
    void this.controller.handle({ do: 'simulate', settings: this.state.settings });
  }

  /** The encounter pointed at, else the one in the editor, else the user's pick. */
  private async pick(at?: Pointer, name?: string): Promise<ListedEncounter | undefined> {
    if (typeof at === 'string') return this.pick(vscode.Uri.parse(at), name);
    if (at && !(at instanceof vscode.Uri)) return this.pick(at.uri, at.name);
    const all = encountersIn(this.campaigns.library);
    const uri = at ?? vscode.window.activeTextEditor?.document.uri;
    const inFile = all.filter(({ sheet }) => uri && sheet.file.path === pathOf(uri));
    const named = inFile.filter(({ sheet }) => name !== undefined && sameName(sheet.name ?? '', name));
    const found = [named, inFile, all].find(({ length }) => length > 0);
    if (found?.length === 1) return found[0];
    if (found) return vscode.window.showQuickPick(found, { placeHolder: t('Which encounter should be simulated?') });
    void vscode.window.showInformationMessage(
      t('There is no encounter to simulate. Write one in a *.encounter.yaml file.'),
    );
    return undefined;
  }
}
