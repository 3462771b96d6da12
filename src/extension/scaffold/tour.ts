import * as vscode from 'vscode';

/** In milliseconds. The editor gives itself five seconds at most to load a walkthrough. */
const LONGEST_WAIT = 6000;
const PAUSE = 50;

/**
 * The editor sends no event when it has loaded a walkthrough, but until then it refuses to untick one of its steps. The
 * first call also makes it start loading.
 */
async function isLoading(step: string): Promise<boolean> {
  try {
    await vscode.commands.executeCommand('welcome.markStepIncomplete', step);
    return false;
  } catch (error) {
    // Any other failure, as in an editor that lacks this command, is no reason to wait.
    return String(error).includes(step);
  }
}

/**
 * The editor loads the extensions' walkthroughs only when something first needs them, and draws the page without waiting.
 * On a new profile it then shows its own tour in place of the missing one, so this waits until ours is loaded.
 */
export async function openTour(extensionId: string): Promise<void> {
  const tour = `${extensionId}#gettingStarted`;
  // The tour is offered only where there is no campaign, so this step is still to do.
  const firstStep = `${tour}#campaign`;
  const deadline = Date.now() + LONGEST_WAIT;
  while ((await isLoading(firstStep)) && Date.now() < deadline) await new Promise((done) => setTimeout(done, PAUSE));
  await vscode.commands.executeCommand('workbench.action.openWalkthrough', tour);
}
