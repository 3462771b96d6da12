import * as vscode from 'vscode';

/** One of the user's settings. A new value holds at once, though the editor takes a while to write it. */
export class UserSetting {
  private writing?: { readonly value: unknown };

  constructor(private readonly name: string) {}

  get value(): unknown {
    return this.writing ? this.writing.value : vscode.workspace.getConfiguration('paravent').get(this.name);
  }

  async set(value: unknown): Promise<void> {
    const writing = (this.writing = { value });
    try {
      await vscode.workspace.getConfiguration('paravent').update(this.name, value, true);
    } finally {
      if (this.writing === writing) this.writing = undefined;
    }
  }
}
