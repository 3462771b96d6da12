import { run } from '../run';
import { start } from '../start';

void start(run);
