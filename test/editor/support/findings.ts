import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from './api';

export const KNIGHT =
  'system: saint-seiya\nname: Ikki\nrank: 1\nattributes: { Vigueur: 2 }\nlife: 9\ncosmos: 9\nactions: 1\narmor: Phénix\n';
export const ARMOR = 'system: saint-seiya\nname: Phénix\nprotection: 5\n';

export const codeOf = ({ code }: vscode.Diagnostic) => (typeof code === 'object' ? code.value : code);
export const ours = (uri: vscode.Uri) =>
  vscode.languages.getDiagnostics(uri).filter(({ source }) => source === 'Paravent');
export const shows = (uri: vscode.Uri, ...codes: string[]) =>
  eventually(() => assert.deepEqual(ours(uri).map(codeOf), codes));
