import { addInstallFlags } from '../choose-v/flags.js';
import { type AddCommand, wholeNumber } from './define.js';

export function addIconsCommand(command: AddCommand): void {
  addInstallFlags(
    command('icons', "take the inventory icon of each of a mod's items, as an add-on")
      .argument('<mod>', 'a clothing mod in any form')
      .requiredOption('-o, --output <path>', 'a folder or .zip')
      .option('--loose', "write files for the mod's WolvenKit project, not a packed add-on")
      .option('--size <pixels>', "an icon's side (default: 160)", wholeNumber(16, 1024)),
    'sample for the built-in one; default: none',
  ).action(async (mod, flags) => (await import('../commands/icons.js')).icons(mod, flags));
}
