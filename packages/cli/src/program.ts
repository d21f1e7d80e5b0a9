import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addDrawFlags, addInstallFlags, addVFlags, genderOption } from './choose-v/flags.js';
import { printable } from './terminal/print.js';

const LOOSE_FILES = 'loose .mesh, .morphtarget or .glb files, in place of V';

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** Every command and flag. A command's code loads only when it runs, so that help is instant. */
export function createProgram(): Command {
  const program = new Command('vbody')
    .description(
      "Plan, dress, draw and check Cyberpunk 2077's V from your own game files and mods.",
    )
    .version(manifest.version)
    .configureOutput({
      outputError: (text, write) => write(`${printable(text.trim().replace('\n', ' '))}\n`),
    })
    .exitOverride();
  const command = (name: string, description: string): Command =>
    program.command(name).description(description).option('--json', 'print one JSON value');

  command('inspect', 'decode a game or mod file in full, and summarise it')
    .argument('<file>')
    .action(async (file, flags) => (await import('./commands/inspect.js')).inspect(file, flags));

  addVFlags(command('plan', 'list the parts that V is drawn from, and why')).action(async (flags) =>
    (await import('./commands/plan.js')).plan(flags),
  );

  addInstallFlags(command('list', 'list what --wear, --choice, --body and --arms accept'))
    .argument('[text]', 'only entries that contain this')
    .addOption(genderOption())
    .action(async (text, flags) => (await import('./commands/list.js')).list(text, flags));

  addVFlags(command('explain', 'trace each link behind a record, creator option or depot path'))
    .argument('<thing>')
    .action(async (thing, flags) => (await import('./commands/explain.js')).explain(thing, flags));

  addDrawFlags(
    command('export', 'write the dressed V, or loose files, as a GLB')
      .argument('[files...]', LOOSE_FILES)
      .requiredOption('-o, --output <file>', 'the .glb to write'),
  ).action(async (files, flags) => (await import('./commands/export.js')).exportGlb(files, flags));

  addDrawFlags(
    command('render', 'draw a picture, through an installed Chrome, Chromium or Edge')
      .argument('[files...]', LOOSE_FILES)
      .requiredOption('-o, --output <file>', 'the .png to write')
      .option('--width <pixels>', "the picture's width", wholeNumber(16, 8192), 900)
      .option('--height <pixels>', "the picture's height", wholeNumber(16, 8192), 1200)
      .addOption(
        new Option('--view <side>', 'where the camera stands')
          .choices(['front', 'three-quarter', 'left', 'right', 'back'])
          .default('three-quarter'),
      )
      .addOption(
        new Option('--frame <region>', 'what fills the picture')
          .choices(['body', 'head', 'torso', 'legs', 'feet'])
          .default('body'),
      )
      .addOption(
        new Option('--color <by>', 'default: materials for V, layers for loose files').choices([
          'materials',
          'layers',
        ]),
      )
      .addOption(
        new Option('--background <kind>', 'the backdrop')
          .choices(['light', 'dark', 'transparent'])
          .default('light'),
      ),
  ).action(async (files, flags) => (await import('./commands/render.js')).render(files, flags));

  addDrawFlags(
    command('view', 'open the fitting room, and redraw V when files change')
      .argument('[files...]', LOOSE_FILES)
      .option('--port <number>', 'the loopback port (default: a free one)', wholeNumber(0, 65535))
      .option('--no-open', 'print the address without opening a browser'),
  ).action(async (files, flags) => (await import('./commands/view.js')).view(files, flags));

  command('fit', 'tailor a folder of component GLBs so that no layer pokes through another')
    .argument('<dir>', 'one GLB per component, and an optional tags.json')
    .requiredOption('-o, --output <dir>', 'where the fitted files go')
    .option('--bake-support', 'also write a GarmentSupport shape key, weight and cap')
    .option(
      '--repeat <n>',
      'solve n times from scratch, and report the least time',
      wholeNumber(1, 1000),
      1,
    )
    .action(async (dir, flags) => (await import('./commands/fit.js')).fit(dir, flags));

  addInstallFlags(
    command('doctor', 'report what an install holds, and what fails to resolve'),
  ).action(async (flags) => (await import('./commands/doctor.js')).doctor(flags));

  addInstallFlags(
    command('check', "find a mod's faults in every state, without launching the game")
      .argument('<path>', 'a packed mod folder, WolvenKit project, .zip or .archive')
      .option('--clipping', 'also measure clipping for each body, pose and layer pair')
      .option('--report <file>', 'also write a self-contained .html report'),
    'without it, references into the game are left unchecked',
  ).action(async (path, flags) => (await import('./commands/check.js')).check(path, flags));

  return program;
}
