import * as vscode from 'vscode';
import type { Batch, Reply, SimulationWorker } from '../engine/simulation/batch';
import { activateOn } from './activate';

// What is used of the browser. The host's TypeScript project has no browser types.
declare const navigator: { readonly hardwareConcurrency: number };
declare class Worker {
  onmessage: (event: { readonly data: Reply }) => void;
  onerror: (event: { readonly message?: string }) => void;
  constructor(url: string);
  postMessage(batch: Batch): void;
  terminate(): void;
}

function startWebWorker(script: string): SimulationWorker {
  const worker = new Worker(script);
  return {
    play: (batch) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => reject(new Error(message ?? `${script} did not load.`));
        worker.postMessage(batch);
      }),
    stop: () => worker.terminate(),
  };
}

export function activate(context: vscode.ExtensionContext): void {
  const script = vscode.Uri.joinPath(context.extensionUri, 'dist', 'simulation-worker.web.js').toString(true);
  activateOn(context, { cores: navigator.hardwareConcurrency, startWorker: () => startWebWorker(script) });
}
