import type { Command } from 'commander';
import type { Terminal } from './terminal';

export function addInit(program: Command, _terminal: Terminal): void {
  program.command('init', { hidden: true });
}
