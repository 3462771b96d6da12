import type { Command } from 'commander';
import type { Terminal } from './terminal';

export function addPlay(program: Command, _terminal: Terminal): void {
  program.command('play', { hidden: true });
}
