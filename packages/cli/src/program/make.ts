import type { Command } from 'commander';
import { addInstallFlags, repeatable } from '../choose-v/flags.js';
import { type AddCommand, wholeNumber } from './define.js';

const BODY_FORMS = `
A body is a .mesh or .glb, a folder of them, a body mod, or from the game:
female, male, or the tag of the body mod that is installed.`;

const ON = ['--on <body>', "the body that the clothes lie on (default: the game's)"] as const;

/** The input, output and install that every making command takes. */
function addJobFlags(command: Command): Command {
  command
    .requiredOption('-o, --output <path>', 'a file of the same kind; for a mod, a folder or .zip')
    .option('--loose', "write files for the mod's WolvenKit project, not a packed add-on");
  return addInstallFlags(command, 'sample for the built-in one; default: none');
}

/** The commands that make files for the game. */
export function addMakeCommands(command: AddCommand): void {
  const onGarments = (name: string, summary: string): Command =>
    command(name, summary)
      .argument('<input>', 'a .mesh, a .glb, or a mod in any form')
      .addHelpText('after', BODY_FORMS);
  addJobFlags(
    onGarments('refit', 'carry clothes to another body, as files that the game loads')
      .requiredOption('--to <[tag=]body>', 'the new body; repeatable', repeatable)
      .option(
        '--from <[tag=]body>',
        "the body that the clothes were made for (default: the game's)",
      )
      .option('--replace', 'also make the refits that the mod has already')
      .option('--threads <n>', 'the most threads to use (default: by the work)', wholeNumber(1, 64))
      .option('--repeat <n>', 'solve n times, and report the least time', wholeNumber(1, 1000), 1),
  ).action(async (input, flags) => (await import('../commands/refit.js')).refit(input, flags));
  addJobFlags(
    onGarments('support', 'add garment support, by which clothes tuck under others')
      .option(...ON)
      .option('--replace', 'also make it anew for meshes that have their own')
      .option('--remove', 'strip it instead'),
  ).action(async (input, flags) => (await import('../commands/support.js')).support(input, flags));
  addJobFlags(
    onGarments('weights', "skin clothes to V's skeleton, from the body under them").option(...ON),
  ).action(async (input, flags) => (await import('../commands/weights.js')).weights(input, flags));
}
