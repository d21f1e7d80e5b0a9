import { CommanderError } from 'commander';
import { describeFailure, EXIT } from './failure.js';
import { createProgram } from './program.js';
import { mendQuotes } from './program/arguments.js';
import { printError } from './terminal/print.js';

// A reader that stops early, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  printError(`vbody: ${describeFailure(error)}`);
  process.exit(EXIT.badInput);
});

try {
  await createProgram().parseAsync(mendQuotes(process.argv));
} catch (error) {
  const printedAlready = error instanceof CommanderError;
  if (!printedAlready) printError(`vbody: ${describeFailure(error)}`);
  process.exitCode = printedAlready && error.exitCode === 0 ? 0 : EXIT.badInput;
}
