import { readTags } from '../entity/tag-list.js';
import type { ReadOptions } from '../read-options.js';
import { readJsonResource } from './json-resource.js';

export const PRESET_CLASS = 'gameAppearanceNameVisualTagsPreset';

/** The cooked visual tags of one root entity. */
export interface EntityTags {
  readonly entityPathHash: bigint;
  readonly commonVisualTags: readonly string[];
  /** By the full name of a root appearance. Decoded on first use. */
  readonly appearances: ReadonlyMap<string, readonly string[]>;
}

/** Reads `appearancename_visualtags.json`, where the game's own items keep their hide tags. */
export function readVisualTagPreset(bytes: Uint8Array, options: ReadOptions = {}): EntityTags[] {
  const entities = readJsonResource(bytes, options, PRESET_CLASS).objects('presets');
  return entities.map((entity) => {
    let appearances: EntityTags['appearances'] | undefined;
    return {
      entityPathHash: entity.bigint('entityPathHash'),
      commonVisualTags: readTags(entity, 'commonVisualTags'),
      get appearances() {
        return (appearances ??= new Map(
          entity
            .objects('appearancesToTags')
            .map((one) => [one.string('appearanceName'), readTags(one, 'visualTags')]),
        ));
      },
    };
  });
}
