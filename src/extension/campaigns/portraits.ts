import { readPortraits } from '../../campaign/images/read';
import type { Library } from '../../campaign/library';
import { editorWorkspace } from './workspace';

/** Reads portraits in the background, apart from the sheets, so that no edit or roll ever waits for an image. */
export class PortraitReader {
  private work = Promise.resolve();
  private isDue = false;

  constructor(
    private readonly library: Library,
    private readonly onLearned: () => void,
  ) {}

  /** Something happened at this path of the disk. An image may be anywhere in a campaign, even in an ignored folder. */
  touch(path: string): void {
    this.library.touch(path);
    this.read();
  }

  /** One pass at a time, so that a slow read can never replace a newer one. */
  read(): void {
    if (this.isDue) return;
    this.isDue = true;
    this.work = this.work
      .then(() => this.pass())
      .catch((error: unknown) => console.error('Paravent could not read a portrait.', error));
  }

  settled(): Promise<void> {
    return this.work;
  }

  private async pass(): Promise<void> {
    this.isDue = false;
    for (const campaign of this.library.campaigns())
      if (await readPortraits(campaign, editorWorkspace)) this.onLearned();
  }
}
