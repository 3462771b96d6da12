import * as vscode from 'vscode';
import { lineStarts, type Range } from '../../campaign/ranges';
import type { SourceFile } from '../../campaign/source-file';
import type { FileRange } from '../../language/campaign-file';
import { uriOf } from '../campaigns/paths';

// Lines and columns are counted in the library's text: a file on disk may mix line ends, where a document cannot.

export function toPosition(file: SourceFile, offset: number): vscode.Position {
  const { line, column } = file.positionAt(offset);
  return new vscode.Position(line - 1, column - 1);
}

export function toRange(file: SourceFile, { start, end }: Range): vscode.Range {
  return new vscode.Range(toPosition(file, start), toPosition(file, end));
}

export function toLocation({ file, range }: FileRange): vscode.Location {
  return new vscode.Location(uriOf(file.path), toRange(file, range));
}

export function toOffset({ text }: SourceFile, { line, character }: vscode.Position): number {
  return Math.min((lineStarts(text)[line] ?? text.length) + character, text.length);
}
