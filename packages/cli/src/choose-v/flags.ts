import type { Gender } from '@v/body-plan';
import type { FitMode } from '@v/rig';
import { type Command, Option } from 'commander';

export interface JsonFlag {
  readonly json?: boolean;
}

export interface InstallFlags extends JsonFlag {
  readonly game?: string;
  readonly mo2?: string;
  readonly mod?: readonly string[];
}

export interface VFlags extends InstallFlags {
  readonly save?: string;
  readonly gender?: Gender;
  readonly choice?: readonly string[];
  readonly wear?: readonly string[];
  readonly body?: string;
  readonly arms?: string;
  readonly morphRules?: string;
  readonly uncensored?: boolean;
  readonly firstPerson?: boolean;
  readonly photoMode?: boolean;
  readonly creator?: boolean;
  readonly headOnly?: boolean;
  readonly pose?: string;
}

export interface DrawFlags extends VFlags {
  readonly fit: FitMode;
}

export const MOD_KINDS =
  'a mod folder, WolvenKit project, .archive, .zip, .7z or .rar, with any options as a.zip#Red';

export const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const genderOption = (): Option =>
  new Option('--gender <gender>', "the body's gender").choices(['female', 'male']);

export function addInstallFlags(
  command: Command,
  withoutGame = 'default: the built-in sample',
): Command {
  return command
    .optionsGroup('Where the files are:')
    .option('--game <dir>', `the game folder, or auto to find it; also VBODY_GAME (${withoutGame})`)
    .option('--mo2 <dir>', 'a Mod Organizer 2 instance or profile')
    .option('--mod <path>', `${MOD_KINDS}; repeatable`, repeatable);
}

export function addVFlags(command: Command): Command {
  return addInstallFlags(command)
    .optionsGroup('Which V:')
    .option('--save <file>', 'a sav.dat, its folder, or latest')
    .addOption(genderOption())
    .option('--choice <option=value>', 'a creator choice; repeatable', repeatable)
    .option('--wear <record>', 'an item, such as Items.Jacket_01_basic_01; repeatable', repeatable)
    .option('--body <name>', "a body mod's tag")
    .option('--arms <record>', 'arm cyberware')
    .option('--morph-rules <file>', 'morph rules, in YAML or JSON')
    .option('--uncensored', 'draw what the game draws where nudity is allowed')
    .addOption(
      new Option('--first-person', 'the parts that V sees of herself').conflicts([
        'photoMode',
        'creator',
      ]),
    )
    .addOption(new Option('--photo-mode', "photo mode's parts").conflicts('creator'))
    .option('--creator', "the character creator's puppet")
    .addOption(
      new Option('--head-only', 'the head alone, undressed').conflicts([
        'wear',
        'arms',
        'firstPerson',
      ]),
    )
    .option('--pose <clip>', 'a clip, such as idle (default: the bind pose)');
}

export function addDrawFlags(command: Command): Command {
  const fit = new Option('--fit <mode>', "support models the game; tailor is vbody's own solver");
  return addVFlags(command)
    .optionsGroup('How V is drawn:')
    .addOption(fit.choices(['off', 'support', 'tailor']).default('support'));
}
