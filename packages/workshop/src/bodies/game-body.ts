import type { Gender, Part } from '@v/body-plan';
import { FULL_CHUNK_MASK } from '@v/body-plan/internal';
import { depotHash, type Mesh } from '@v/formats';
import { CONSTANTS, type Game } from '@v/resolver';
import { BASE_BODY_TAG, snakeCase } from '@v/resolver/internal';
import { BODY_PATHS } from './body-paths.js';
import { type Body, visibleSkin } from './body.js';

type SkinPart = Pick<Part, 'geometry' | 'chunkMask' | 'section'>;

/** Where no V can be planned, the body is what lies at the game's paths, or is patched onto them. */
function knownSkin({ resources }: Game, gender: Gender): SkinPart[] {
  return BODY_PATHS[gender].flatMap((path) => {
    const patches = resources.rules.patchesOf(depotHash(path)).map(({ source }) => source.text);
    const candidates = [path, path.replace(/mesh$/, 'morphtarget'), ...patches];
    const geometry = candidates.find((one) => resources.exists(one));
    return geometry ? { geometry, chunkMask: FULL_CHUNK_MASK, section: 'body' } : [];
  });
}

/** A mod that replaces a mesh and not the morph target over it has its shape in the mesh. */
async function withModsShape({ resources }: Game, part: SkinPart): Promise<SkinPart> {
  const { mesh = part.geometry } = await resources.geometry(part.geometry);
  const isInMesh = !resources.isModded(part.geometry) && resources.isModded(mesh);
  return isInMesh ? { ...part, geometry: mesh } : part;
}

export interface GameBody extends Omit<Body, 'name'> {
  /** Its arms and head. */
  readonly limbs: readonly Mesh[];
  /** A mod has changed some of it below the head. */
  readonly isModded: boolean;
}

/** The skin of an undressed V. Her feet are lifted, as in the trunk's own mesh and in every shoe. */
export async function bodyInGame(game: Game, gender: Gender): Promise<GameBody> {
  const { parts, bodyType } = await game.plan({ gender, pose: CONSTANTS.creatorIdleClip });
  const planned = parts.filter(({ layer }) => layer === 'body');
  const found = planned.some(({ section }) => section === 'body')
    ? planned
    : knownSkin(game, gender);
  const skin = await Promise.all(found.map((part) => withModsShape(game, part)));
  const meshes = await Promise.all(
    skin.map(async ({ geometry, chunkMask }) =>
      visibleSkin(await game.loadMesh(geometry), chunkMask),
    ),
  );
  const isModded = skin.some(
    ({ section, geometry }) => section !== 'head' && game.resources.isModded(geometry),
  );
  const limbs = meshes.filter((_, at) => skin[at].section !== 'body');
  return { meshes, limbs, gender, tag: snakeCase(bodyType) || BASE_BODY_TAG, isModded };
}
