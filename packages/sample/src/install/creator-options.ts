import type { CustomizationGroup } from '@v/formats';
import type { CreatorOptionInput } from '@v/formats/write';
import type { SamplePart } from '../catalogue-types.js';
import { titleOf } from './labels.js';
import type { Drawing } from './option-writer.js';

export interface CreatorSection {
  readonly options: readonly CreatorOptionInput[];
  readonly groups: readonly CustomizationGroup[];
}

export type Draw = (
  name: string,
  drawing: Drawing,
  rest?: CreatorOptionInput,
) => CreatorOptionInput;

/** A section from its groups. An option may be in several. */
export function section(
  groups: Record<string, readonly CreatorOptionInput[]>,
  firstIndex: number,
): CreatorSection {
  const options = [...new Set(Object.values(groups).flat())];
  return {
    options: options.map((option, at) => ({ index: firstIndex + at, ...option })),
    groups: Object.entries(groups).map(([name, members]) => ({
      name,
      options: members.map((option) => option.name!),
    })),
  };
}

/** An option for each region of a part's shape keys. Its default is no shape. */
export function morphOptions(
  { targets }: SamplePart,
  rest: CreatorOptionInput = {},
  label = (name: string): string => titleOf(name.split('_').at(-1)!),
): CreatorOptionInput[] {
  return [...new Set(targets.map(({ region }) => region))].map((region) => {
    const shapes = targets
      .filter((target) => target.region === region)
      .map(({ name }) => ({ name, localizedName: label(name) }));
    const { defaultIndex = 0 } = rest;
    const choices = shapes.toSpliced(defaultIndex, 0, { name: '', localizedName: 'Default' });
    return {
      kind: 'morph',
      name: region,
      localizedName: titleOf(region),
      defaultIndex,
      choices,
      ...rest,
    };
  });
}

/** A switcher, off at first, and the options that its other choices turn on, by label. */
export function switched(
  name: string,
  options: Record<string, CreatorOptionInput>,
): CreatorOptionInput[] {
  const turnedOn = Object.entries(options).map(([localizedName, option]) => ({
    localizedName,
    names: [option.name!],
  }));
  return [
    {
      kind: 'switcher',
      name,
      localizedName: titleOf(name),
      choices: [{ localizedName: 'Off' }, ...turnedOn],
    },
    ...Object.values(options).map((option) => ({
      localizedName: `${titleOf(name)} colour`,
      ...option,
      enabled: false,
    })),
  ];
}
