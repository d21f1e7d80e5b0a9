import { readCr2w } from '../cr2w/read-cr2w.js';
import { readPackage } from '../cr2w/read-package.js';
import type { ReadOptions } from '../read-options.js';
import type { Entity } from './entity.js';
import { readComponent } from './read-component.js';
import { readTags } from './tag-list.js';

/** Reads an `.ent`. */
export function readEntity(bytes: Uint8Array, options: ReadOptions = {}): Entity {
  const { root } = readCr2w(bytes, options, 'entEntityTemplate');
  const { roots, entityIndex } = readPackage(root.buffer('compiledData'), options);
  const entity = entityIndex < 0 ? undefined : roots[entityIndex];
  const schema = root.object('visualTagsSchema');
  return {
    appearances: root.objects('appearances').map((appearance) => ({
      name: appearance.string('name'),
      appearanceResource: appearance.string('appearanceResource'),
      appearanceName: appearance.string('appearanceName'),
    })),
    defaultAppearance: root.string('defaultAppearance'),
    visualTags: readTags(schema, 'visualTags'),
    ...(!schema && { lacksTagSchema: true }),
    className: entity?.className ?? 'entEntity',
    tags: readTags(entity, 'tags'),
    components: roots.flatMap((object, index) =>
      index === entityIndex ? [] : [readComponent(object)],
    ),
  };
}
