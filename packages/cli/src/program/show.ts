import { type Command, InvalidArgumentError, Option } from 'commander';
import { addDrawFlags, addInstallFlags } from '../choose-v/flags.js';
import { type AddCommand, wholeNumber } from './define.js';

const LOOSE_FILES = 'loose .mesh, .morphtarget or .glb files, in place of V';

function numberFrom(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text.trim().replace(',', '.') || NaN);
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a number from ${least} to ${most}.`);
  };
}

function addTailorFlags(command: Command): Command {
  return command
    .option(
      '--gap <mm>',
      'the room that the tailor leaves between layers (default: 2)',
      numberFrom(0.5, 20),
    )
    .option(
      '--stretch <ratio>',
      'the most that the tailor stretches an edge (default: 1.3)',
      numberFrom(1, 10),
    );
}

function addFigureFlags(command: Command): Command {
  return addTailorFlags(addDrawFlags(command)).option('--on-v', 'put the loose files on V');
}

/** The commands that build a figure. */
export function addShowCommands(command: AddCommand): void {
  addFigureFlags(
    command('export', 'write the dressed V, or loose files, as a GLB')
      .argument('[files...]', LOOSE_FILES)
      .requiredOption('-o, --output <file>', 'the .glb to write')
      .option('--keep-hidden', 'keep the triangles of V that her clothes hide')
      .option('--shape-keys', "keep the creator's morphs as shape keys"),
  ).action(async (files, flags) => (await import('../commands/export.js')).exportGlb(files, flags));

  addFigureFlags(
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
  ).action(async (files, flags) => (await import('../commands/render.js')).render(files, flags));

  addDrawFlags(
    command('view', 'open the fitting room, and redraw V when files change')
      .argument('[files...]', LOOSE_FILES)
      .option('--port <number>', 'the loopback port (default: a free one)', wholeNumber(0, 65535))
      .option('--no-open', 'print the address without opening a browser'),
  ).action(async (files, flags) => (await import('../commands/view.js')).view(files, flags));

  const fit = addTailorFlags(
    command('fit', 'tailor a folder of component GLBs so that no layer pokes through another'),
  )
    .argument('<dir>', 'one GLB per component, and an optional tags.json')
    .requiredOption('-o, --output <dir>', 'where the fitted files go')
    .option('--pose <clip>', "fit in one of the game's clips too, such as idle, or in all")
    .option(
      '--bake-support',
      'add a GarmentSupport key, weight and cap to garments that have no key',
    )
    .option(
      '--repeat <n>',
      'solve n times from scratch, and report the least time',
      wholeNumber(1, 1000),
      1,
    );
  addInstallFlags(fit).action(async (dir, flags) =>
    (await import('../commands/fit.js')).fit(dir, flags),
  );
}
