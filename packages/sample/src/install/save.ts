import { depotHash, tweakId, type SavedGroup } from '@v/formats';
import { writeSave, type CreatorOptionInput } from '@v/formats/write';
import { WARDROBE } from '../catalogue.js';
import type { SampleCreator } from './creator.js';
import type { CreatorSection } from './creator-options.js';
import { SAMPLE_OUTFIT, sampleItem } from './names.js';

/** So that the saved V differs from the default one, every option is at its last choice. */
const savedChoice = ({ choices = [] }: CreatorOptionInput): string => choices.at(-1)?.name ?? '';

function savedGroups({ options, groups }: CreatorSection): SavedGroup[] {
  const switchedOn = options.flatMap(({ choices }) => choices?.at(-1)?.names ?? []);
  const isActive = ({ name, enabled = true }: CreatorOptionInput): boolean =>
    enabled || switchedOn.includes(name!);
  return groups.map(({ name, options: names }) => {
    const members = options
      .filter((option) => names.includes(option.name!) && isActive(option) && savedChoice(option))
      .map((option) => ({
        option,
        censorship: {
          censorFlags: option.censorFlags ?? 0,
          censorAction: option.censorAction ?? 'activate',
        },
      }));
    return {
      name,
      appearances: members.flatMap(({ option, censorship }) =>
        option.resource
          ? {
              app: depotHash(option.resource),
              definition: savedChoice(option),
              option: option.name!,
              ...censorship,
            }
          : [],
      ),
      morphs: members.flatMap(({ option, censorship }) =>
        option.kind === 'morph'
          ? { region: option.name!, target: savedChoice(option), ...censorship }
          : [],
      ),
    };
  });
}

/** A feminine V with a tattoo, a scar, long nails, piercings and Mantis Blades, in the sample's outfit. */
export function sampleSave(creator: SampleCreator): Uint8Array {
  const worn = WARDROBE.filter(({ id }) => SAMPLE_OUTFIT.includes(sampleItem(id)));
  return writeSave({
    creator: {
      presetVersion: creator.version,
      gender: 'female',
      voice: 'female',
      head: savedGroups(creator.head),
      arms: savedGroups(creator.arms),
      body: savedGroups(creator.body),
      perspectives: creator.perspectives,
      tags: ['Short'],
    },
    equipment: [
      ...worn.map(({ id, area }) => ({ area, item: tweakId(sampleItem(id)), hidden: false })),
      { area: 'ArmsCW', item: tweakId('Items.MantisBlades'), hidden: false },
    ],
  });
}
