import { readCr2w } from '../cr2w/read-cr2w.js';
import { readPackage } from '../cr2w/read-package.js';
import type { RedObject } from '../cr2w/red-object.js';
import type { ReadOptions } from '../read-options.js';
import type { Entity } from './entity.js';
import { type ComponentIdentity, readComponent, readIdentity } from './read-component.js';
import { readTags } from './tag-list.js';

const ENTITY_CLASS = 'entEntityTemplate';

const appearancesOf = (root: RedObject): Entity['appearances'] =>
  root.objects('appearances').map((appearance) => ({
    name: appearance.string('name'),
    appearanceResource: appearance.string('appearanceResource'),
    appearanceName: appearance.string('appearanceName'),
  }));

/** An `.ent`'s appearances alone, which costs no decoding of its components. */
export const readEntityAppearances = (
  bytes: Uint8Array,
  options: ReadOptions = {},
): Entity['appearances'] => appearancesOf(readCr2w(bytes, options, ENTITY_CLASS).root);

function contentsOf(
  root: RedObject,
  options: ReadOptions,
): { entity?: RedObject; components: RedObject[] } {
  const { roots, entityIndex } = readPackage(root.buffer('compiledData'), options);
  return { entity: roots[entityIndex], components: roots.filter((_, at) => at !== entityIndex) };
}

/** The names and ids of an `.ent`'s components, with nothing else decoded. */
export const readComponentIdentities = (
  bytes: Uint8Array,
  options: ReadOptions = {},
): ComponentIdentity[] =>
  contentsOf(readCr2w(bytes, options, ENTITY_CLASS).root, options).components.map(readIdentity);

/** Reads an `.ent`. */
export function readEntity(bytes: Uint8Array, options: ReadOptions = {}): Entity {
  const { root } = readCr2w(bytes, options, ENTITY_CLASS);
  const { entity, components } = contentsOf(root, options);
  const schema = root.object('visualTagsSchema');
  return {
    appearances: appearancesOf(root),
    defaultAppearance: root.string('defaultAppearance'),
    visualTags: readTags(schema, 'visualTags'),
    ...(!schema && { lacksTagSchema: true }),
    className: entity?.className ?? 'entEntity',
    tags: readTags(entity, 'tags'),
    components: components.map(readComponent),
  };
}
