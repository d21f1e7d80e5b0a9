import { addInstallFlags, addVFlags, genderOption, MOD_KINDS } from '../choose-v/flags.js';
import type { AddCommand } from './define.js';

/** The commands that read and print. */
export function addReportCommands(command: AddCommand): void {
  command('inspect', 'decode a game or mod file in full, and summarise it')
    .argument('<file>')
    .action(async (file, flags) => (await import('../commands/inspect.js')).inspect(file, flags));

  addVFlags(command('plan', 'list the parts that V is drawn from, and why')).action(async (flags) =>
    (await import('../commands/plan.js')).plan(flags),
  );

  addInstallFlags(command('list', 'list what --wear, --choice, --body, --arms and --pose accept'))
    .argument('[text]', 'only entries that contain this')
    .addOption(genderOption())
    .action(async (text, flags) => (await import('../commands/list.js')).list(text, flags));

  addVFlags(
    command('explain', 'trace each link behind a record, creator option, depot path or morph'),
  )
    .argument('<thing>')
    .action(async (thing, flags) => (await import('../commands/explain.js')).explain(thing, flags));

  addInstallFlags(
    command('doctor', 'load both default Vs and every item, and report what fails'),
  ).action(async (flags) => (await import('../commands/doctor.js')).doctor(flags));

  addInstallFlags(
    command('check', "find a mod's faults in every state, without launching the game")
      .argument('<path>', MOD_KINDS)
      .option('--clipping', 'also measure clipping for each body, pose and layer pair')
      .option('--report <file>', 'also write a self-contained .html report'),
    'without it, references into the game are left unchecked',
  ).action(async (path, flags) => (await import('../commands/check.js')).check(path, flags));
}
