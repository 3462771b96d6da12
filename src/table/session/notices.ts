import type { Notice } from '../protocol/updates';

const MOST_SHOWN = 3;

/** The messages that the panel shows at its top, where the editor's own would cover the commands. */
export class Notices {
  private open: readonly { readonly notice: Notice; readonly answer: (clicked: boolean) => void }[] = [];
  private lastId = 0;

  constructor(private readonly changed: () => void) {}

  get shown(): Notice[] {
    return this.open.map(({ notice }) => notice);
  }

  /** Resolves to whether `button` was clicked. */
  show(tone: Notice['tone'], text: string, button?: string): Promise<boolean> {
    this.dropNews();
    const oldest = this.open.at(-MOST_SHOWN);
    if (oldest) this.close(oldest.notice.id, false);
    return new Promise((answer) => {
      this.open = [...this.open, { notice: { id: ++this.lastId, tone, text, button }, answer }];
      this.changed();
    });
  }

  /** Plain news gives way to whatever happens next. A warning stays until it is read. */
  dropNews(): void {
    for (const { id, tone } of this.shown) if (tone === 'info') this.close(id, false);
  }

  close(id: number, clicked: boolean): void {
    this.open.find(({ notice }) => notice.id === id)?.answer(clicked);
    this.open = this.open.filter(({ notice }) => notice.id !== id);
    this.changed();
  }
}
