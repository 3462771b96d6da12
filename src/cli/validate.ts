import type { Command } from 'commander';
import type { Terminal } from './terminal';

export function addValidate(program: Command, _terminal: Terminal): void {
  program.command('validate', { hidden: true });
}
