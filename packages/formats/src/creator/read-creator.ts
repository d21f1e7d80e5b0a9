import { toColor } from '../cr2w/maths.js';
import { readCr2w } from '../cr2w/read-cr2w.js';
import type { RedObject } from '../cr2w/red-object.js';
import { readTags } from '../entity/tag-list.js';
import type { ReadOptions } from '../read-options.js';
import type {
  CreatorChoice,
  CustomizationOption,
  CreatorResource,
  CustomizationSection,
} from './creator.js';
import { CENSOR_FLAGS, CREATOR_CLASS, OPTION_LAYOUTS } from './layout.js';

const KINDS = Object.keys(OPTION_LAYOUTS) as CustomizationOption['kind'][];

function readChoice(choice: RedObject, nameProperty: string): CreatorChoice {
  const color = choice.object('color');
  return {
    name: choice.string(nameProperty),
    localizedName: choice.string('localizedName'),
    names: choice.strings('names').filter(Boolean),
    tags: readTags(choice, 'tags'),
    actions: choice.objects('actions').map((action) => ({
      type: action.string('type', 'Activate'),
      params: action.string('params'),
    })),
    color: color && toColor(color),
  };
}

/** A flag that is not known here still marks the option as censored. */
function readCensorFlags(option: RedObject): number {
  const bit = (flag: string): number =>
    1 << (CENSOR_FLAGS.includes(flag) ? CENSOR_FLAGS.indexOf(flag) : CENSOR_FLAGS.length);
  return option.flags('censorFlag').reduce((flags, flag) => flags | bit(flag), 0);
}

function readOption(option: RedObject): CustomizationOption | [] {
  const kind = KINDS.find((one) => OPTION_LAYOUTS[one].className === option.className);
  if (!kind) return [];
  const layout = OPTION_LAYOUTS[kind];
  let choices: readonly CreatorChoice[] | undefined;
  return {
    kind,
    name: option.string('name'),
    uiSlot: option.string('uiSlot'),
    localizedName: option.string('localizedName'),
    index: option.number('index'),
    defaultIndex: option.number('defaultIndex'),
    hidden: option.bool('hidden'),
    enabled: option.bool('enabled'),
    link: option.string('link'),
    linkController: option.bool('linkController'),
    censorFlags: readCensorFlags(option),
    censorAction: option.string('censorFlagAction') === 'Deactivate' ? 'deactivate' : 'activate',
    resource: option.string('resource'),
    get choices() {
      return (choices ??= option
        .objects(layout.choices)
        .map((choice) => readChoice(choice, layout.choiceName)));
    },
  };
}

/**
 * Reads an `.inkcharcustomization`. The game's own hold over ten thousand choices, of which one V
 * needs few, so an option's `choices` are decoded, and may throw, on first use.
 */
export function readCreator(bytes: Uint8Array, options: ReadOptions = {}): CreatorResource {
  const { root } = readCr2w(bytes, options, CREATOR_CLASS);
  const section = (part: string): CustomizationSection => ({
    options: root.objects(`${part}CustomizationOptions`).flatMap(readOption),
    groups: root.objects(`${part}Groups`).map((group) => ({
      name: group.string('name'),
      options: group.strings('options'),
    })),
  });
  return {
    version: root.number('version'),
    head: section('head'),
    body: section('body'),
    arms: section('arms'),
    perspectives: root.objects('perspectiveInfo').map((entry) => ({
      name: entry.string('name'),
      fpp: entry.string('fpp'),
      tpp: entry.string('tpp'),
    })),
  };
}
