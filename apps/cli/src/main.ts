import { errorCodeOf, OperatorError } from '@mailwarden/server';
import { CommanderError } from 'commander';
import { createProgram } from './program.ts';
import { printError, t } from './terminal.ts';

const wrongCalls = [
  'unknownCommand',
  'unknownOption',
  'missingArgument',
  'optionMissingArgument',
  'invalidArgument',
  'excessArguments',
] as const;

function explainWrongCall({ code, message }: CommanderError): void {
  const kind = wrongCalls.find((name) => code === `commander.${name}`);
  // Commander names the offending arguments only in quotes inside its English message.
  const [name = '', value = ''] = Array.from(message.matchAll(/'([^']*)'/g), (match) => match[1]);
  if (kind) printError(`${t(`cli.wrongCall.${kind}`, { name, value })} ${t('cli.wrongCall.hint')}`);
}

// `mailwarden scan … | head` closes the pipe once it has read enough.
process.stdout.on('error', (error) => process.exit(errorCodeOf(error) === 'EPIPE' ? 0 : 1));

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    explainWrongCall(error);
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof OperatorError) {
    printError(t(`cli.errors.${error.code}`, { replace: error.params }));
    process.exitCode = 1;
  } else {
    throw error;
  }
}
