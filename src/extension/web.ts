import * as vscode from 'vscode';
import type { Batch, BatchReply, SimulationWorker } from '../engine/simulation/batch';
import { activateOn } from './activate';

// What is used of the browser. The host's TypeScript project has no browser types.
declare const navigator: { readonly hardwareConcurrency: number };
declare class Worker {
  onmessage: (event: { readonly data: BatchReply }) => void;
  onerror: (event: { readonly message?: string }) => void;
  constructor(url: string);
  postMessage(batch: Batch): void;
  terminate(): void;
}

/** The host starts no worker from the address of a remote extension's file, but always from a blob. */
async function blobAddress(script: vscode.Uri): Promise<string> {
  const code = new TextDecoder().decode(await vscode.workspace.fs.readFile(script));
  return URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
}

function startWebWorker(address: Promise<string>): SimulationWorker {
  const started = address.then((url) => new Worker(url));
  return {
    async play(batch) {
      const worker = await started;
      return new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => reject(new Error(message ?? 'The web worker did not load.'));
        worker.postMessage(batch);
      });
    },
    // `play` has already reported a worker that did not start.
    stop: () => void started.then((worker) => worker.terminate()).catch(() => undefined),
  };
}

export function activate(context: vscode.ExtensionContext): void {
  const script = vscode.Uri.joinPath(context.extensionUri, 'dist', 'simulation-worker.js');
  let address: Promise<string> | undefined;
  const startWorker = (): SimulationWorker => startWebWorker((address ??= blobAddress(script)));
  activateOn(context, { workers: { cores: navigator.hardwareConcurrency, startWorker } });
}
