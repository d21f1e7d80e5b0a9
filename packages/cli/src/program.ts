import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { expandShorthands } from './choose-v/shorthands.js';
import { addIconsCommand } from './program/icons.js';
import { addMakeCommands } from './program/make.js';
import { addReportCommands } from './program/report.js';
import { addShowCommands } from './program/show.js';
import { printable } from './terminal/print.js';

/** Every command and flag. A command's code loads only when it runs, so that help is instant. */
export function createProgram(): Command {
  const program = new Command('vbody')
    .description(
      "Draw Cyberpunk 2077's V, and check and refit her clothes, from your own game files and mods.",
    )
    .version(manifest.version)
    .configureOutput({
      outputError: (text, write) => write(`${printable(text.trim().replace('\n', ' '))}\n`),
    })
    .hook('preAction', (_, command) => expandShorthands(command))
    .exitOverride();
  const command = (name: string, description: string): Command =>
    program.command(name).description(description).option('--json', 'print one JSON value');

  addReportCommands(command);
  addShowCommands(command);
  addMakeCommands(command);
  addIconsCommand(command);
  return program;
}
