import type { Command } from 'commander';
import type { Terminal } from './terminal';

export function addRoll(program: Command, _terminal: Terminal): void {
  program.command('roll', { hidden: true });
}
