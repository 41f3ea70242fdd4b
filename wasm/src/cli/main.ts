#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { configure, TablewashError } from '../index.ts';
import { apply } from './apply.ts';
import { clean } from './clean.ts';
import { aligned, type Command, type Flags, Given, helpOf, UsageError } from './command.ts';
import { profile } from './profile.ts';
import { serve } from './serve.ts';
import { steps } from './steps.ts';
import { beQuiet, hideBar, warn } from './terminal.ts';

const commands = new Map<string, Command>(Object.entries({ profile, clean, apply, steps, serve }));

const generalFlags: Flags = {
  threads: { value: 'N', help: "The most threads to use [the machine's cores]" },
  quiet: { short: 'q', help: 'Show only notes and errors' },
  help: { short: 'h', help: 'Show this help' },
};

const overview = `Usage: tablewash COMMAND [OPTIONS]

Clean CSV files on this machine.

${aligned([...commands].map(([name, { summary }]) => [`  ${name}`, summary])).join('\n')}

"tablewash COMMAND --help" tells more, and "tablewash --version" gives the version.
Data goes to standard output, and reports to standard error.
The exit code is 0 on success, 1 if the work failed, and 2 if the command is mistaken.`;

const version = (): string => JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version;

async function run([name, ...args]: string[]): Promise<void> {
  if (name === undefined) throw new UsageError(`A command is needed.\n\n${overview}`);
  if (['--help', '-h', 'help'].includes(name))
    return commands.has(args[0]) ? run([args[0], '--help']) : console.log(overview);
  if (['--version', '-v'].includes(name)) return console.log(version());
  const command = commands.get(name);
  if (!command) throw new UsageError(`There is no command "${name}". There are: ${[...commands.keys()].join(', ')}.`);

  const flags = { ...command.flags, General: generalFlags };
  const given = new Given(args, Object.assign({}, ...Object.values(flags)));
  if (given.has('help')) return console.log(helpOf({ ...command, flags }));
  const [fewest, most] = command.operands;
  if (given.operands.length < fewest || given.operands.length > most)
    throw new UsageError(`Usage: tablewash ${command.usage}`);
  if (given.has('quiet')) beQuiet();
  configure({ threads: given.whole('threads') });
  await command.run(given);
}

function exitCodeFor(error: unknown): number {
  if (error instanceof TablewashError || error instanceof UsageError) {
    warn(`tablewash: ${error.message}`);
    return error instanceof UsageError ? 2 : 1;
  }
  const { code, errno = 0, path } = error as NodeJS.ErrnoException;
  // Whatever was reading the output, such as `head`, has had enough.
  if (code === 'EPIPE') return 0;
  const [, reason] = getSystemErrorMap().get(errno) ?? [];
  if (!reason) throw error;
  warn(`tablewash: ${path ? `${path}: ` : ''}${reason}.`);
  return 1;
}

process.exitCode = await run(process.argv.slice(2))
  .then(() => 0, exitCodeFor)
  .finally(hideBar);
