import {
  writeAppearances,
  writeEntity,
  type CreatorOptionInput,
  type DefinitionInput,
} from '@v/formats/write';
import { gendered } from '../assemble/part.js';
import { SKIN_TONES } from '../catalogue.js';
import type { Gender, SamplePart } from '../catalogue-types.js';
import { titleOf } from './labels.js';
import { addGeometry, BODIES, playerFolder, type Resources } from './sample-depot.js';

export const SKIN_LINK = 'skin color';

export interface Drawing {
  /** The `.app`'s file name, without extension. Both genders share it, as in the game. */
  readonly app: string;
  /** What each definition's name starts with, with `#` for `pwa` or `pma`. By default, the gender. */
  readonly prefix?: string;
  readonly parts: readonly SamplePart[];
  readonly chunkMask?: bigint;
  /** Follows the skin tone in each mesh appearance. */
  readonly suffix?: string;
}

/** Writes what creator options draw: each one's `.app`, part entities and geometry. */
export class OptionWriter {
  readonly #apps = new Map<string, Map<string, DefinitionInput>>();

  constructor(readonly resources: Resources) {}

  /** An option with a choice for each colourway. One whose part has the skin tones follows them. */
  option(
    gender: Gender,
    name: string,
    drawing: Drawing,
    rest: CreatorOptionInput = {},
  ): CreatorOptionInput {
    const { parts, chunkMask, prefix = `${gender}__`, suffix = '' } = drawing;
    const isSkin = parts[0].appearances.includes(SKIN_TONES[0]);
    const resource = `${BODIES}\\appearances\\${drawing.app}.app`;
    const entities = parts.map((part) => this.#addPart(gender, part));
    if (!this.#apps.has(resource)) this.#apps.set(resource, new Map());
    const choices = (isSkin ? SKIN_TONES : parts[0].appearances).map((look) => {
      const definition = gendered(prefix, gender) + look;
      const partsOverrides = parts.map((part, at) => ({
        partResource: entities[at],
        componentsOverrides: [
          {
            componentName: part.component,
            meshAppearance: part.appearances.includes(look) ? look + suffix : part.appearances[0],
            chunkMask,
          },
        ],
      }));
      this.#apps
        .get(resource)!
        .set(definition, { name: definition, partsValues: entities, partsOverrides });
      return { name: definition, localizedName: titleOf(look), tags: isSkin ? [] : [look] };
    });
    return { name, resource, choices, ...(isSkin && { link: SKIN_LINK, hidden: true }), ...rest };
  }

  /** Writes the `.app` files, once every option of both genders is made. */
  finish(): void {
    for (const [path, definitions] of this.#apps) {
      this.resources.set(path, writeAppearances({ definitions: [...definitions.values()] }));
    }
  }

  #addPart(gender: Gender, part: SamplePart): string {
    const folder = playerFolder(gender);
    const path = `${folder}\\${part.file}.ent`;
    const components = [addGeometry(this.resources, folder, gender, part)];
    this.resources.set(path, writeEntity({ components, visualTags: part.tags }));
    return path;
  }
}
