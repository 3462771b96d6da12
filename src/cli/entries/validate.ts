import { runProgram } from '../program';
import { start } from '../start';
import { addValidate } from '../validate';

void start((args, process) => runProgram([addValidate], args, process));
