import { depotHash } from '@v/formats';
import {
  writeAppearances,
  writeEntity,
  writeFactory,
  writeLocalization,
  writeVisualTagPreset,
} from '@v/formats/write';
import { WARDROBE } from '../catalogue.js';
import type { Gender, SampleGarment } from '../catalogue-types.js';
import { listSampleItems, recordLabels } from './records.js';
import { addGeometry, GENDERS, type Resources } from './sample-depot.js';

const ITEM_APPEARANCES = 'base\\characters\\appearances\\player\\items';
/** Draws nothing. Real mods point at it too. */
const EMPTY = `${ITEM_APPEARANCES}\\empty_appearance.app`;
const SUFFIXES = { female: '&Female', male: '&Male' };

const appPath = ({ id }: SampleGarment): string => `${ITEM_APPEARANCES}\\${id.toLowerCase()}.app`;
const definitionName = (colourway: string, gender: Gender): string => `${colourway}_${gender}`;

/** A garment's `.app`, with a definition for each colourway and gender, and its parts. */
function addGarment(resources: Resources, garment: SampleGarment): void {
  const definitions = GENDERS.flatMap((gender) => {
    const part = garment.parts[gender];
    const folder = `base\\characters\\garment\\player_equipment\\${gender}`;
    const partResource = `${folder}\\${part.file}.ent`;
    const components = [addGeometry(resources, folder, gender, part)];
    resources.set(partResource, writeEntity({ components, visualTags: part.tags }));
    return part.appearances.map((meshAppearance) => ({
      name: definitionName(meshAppearance, gender),
      visualTags: garment.tags,
      partsValues: [partResource],
      partsOverrides: [
        { partResource, componentsOverrides: [{ componentName: part.component, meshAppearance }] },
      ],
    }));
  });
  resources.set(appPath(garment), writeAppearances({ definitions }));
}

/** The game's chain for every garment: factory, root entity, `.app`, part, and its tags and labels. */
export function addClothing(resources: Resources): void {
  for (const garment of WARDROBE) addGarment(resources, garment);
  const items = listSampleItems();
  const roots = [...new Set(items.map(({ entityName }) => entityName))].map((name) => {
    const looks = items
      .filter(({ entityName }) => entityName === name)
      .flatMap(({ garment, colourway, appearanceName }) =>
        GENDERS.flatMap((gender) => {
          const look = {
            name: appearanceName + SUFFIXES[gender],
            appearanceResource: appPath(garment),
            appearanceName: definitionName(colourway, gender),
            tags: garment.tags,
          };
          // As in the game, what is worn on the head draws nothing in first person.
          const unseen = {
            name: `${look.name}&FPP`,
            appearanceResource: EMPTY,
            appearanceName: 'default',
          };
          return ['Head', 'Face'].includes(garment.area) ? [look, { ...look, ...unseen }] : [look];
        }),
      );
    return { name, path: `base\\gameplay\\items\\equipment\\${name}.ent`, looks };
  });
  for (const { path, looks } of roots) resources.set(path, writeEntity({ appearances: looks }));
  resources.set('base\\gameplay\\factories\\items\\clothing.csv', writeFactory(roots));

  const preset = roots.map(({ path, looks }) => ({
    entityPathHash: depotHash(path),
    commonVisualTags: [],
    appearances: new Map(looks.map(({ name, tags }) => [name, tags])),
  }));
  resources.set('base\\entities\\appearancename_visualtags.json', writeVisualTagPreset(preset));
  const labels = recordLabels().map((femaleVariant, at) => ({
    primaryKey: BigInt(at + 1),
    femaleVariant,
  }));
  resources.set('base\\localization\\en-us\\onscreens\\onscreens.json', writeLocalization(labels));
  resources.set(EMPTY, writeAppearances({ definitions: [{ name: 'default' }] }));
}

/** Boots tuck or shorten the trousers. */
export function morphRulesFile(): string {
  const types = new Map([
    ['Boots', 'Boots.High'],
    ['Shoes', 'Shoes.Trainers'],
  ]);
  const typed = listSampleItems().filter(({ garment }) => types.has(garment.id));
  return `# While an item of a type is worn in a slot, a morph is set on the item in the target slot.
rules:
  - { equipmentType: Boots.High, slot: Feet, targetSlot: Legs, morph: Boots_high, value: 1 }
  - { equipmentType: Boots.Low, slot: Feet, targetSlot: Legs, morph: Boots_low, value: 1 }

# A record that is not listed takes the type of its $base.
equipmentTypes:
${typed.map(({ record, garment }) => `  ${record}: ${types.get(garment.id)}\n`).join('')}`;
}
