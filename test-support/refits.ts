import { readMesh } from '@v/formats';
import { writeGlb } from '@v/formats/glb';
import { writeMesh } from '@v/formats/write';
import { memoryFile, memoryFolder } from '@v/resolver';
import { mountWithoutGame } from '@v/resolver/internal';
import { archive, coat, folder, mesh, packed, toMesh, tube } from './coat.js';
import { refit } from '@v/workshop';

export const BODY_PATH =
  'base\\characters\\common\\player_base_bodies\\player_female_average\\t0_000_pwa_base__full.mesh';
export const JOINTS = {
  female: { Hips: 1.013, Spine3: 1.364 },
  male: { Hips: 0.951, Spine3: 1.334 },
};

/** A trunk that swells by `bulge` metres around the height 1.3. */
export function trunk(gender, bulge = 0) {
  const chunks = [0.6, 0.9, 1.2].map((from) => tube({ radius: 0.15, from, to: from + 0.3 }));
  for (const { positions } of chunks) {
    for (let at = 0; at < positions.length; at += 3) {
      const wave = Math.cos((Math.PI / 2) * Math.min(1, Math.abs(positions[at + 2] - 1.3) / 0.15));
      const scale = 1 + (bulge / 0.15) * wave ** 2;
      positions[at] *= scale;
      positions[at + 1] *= scale;
    }
  }
  return mesh(gender, chunks, { joints: JOINTS[gender] });
}

export const meshFile = (name, draft) =>
  memoryFile(name, writeMesh(toMesh({ ...draft, appearances: {} })));
export const glbFile = async (name, draft) =>
  memoryFile(name, await writeGlb([{ name: 'part', mesh: toMesh(draft) }]));

export const plain = meshFile('plain.mesh', trunk('female'));
export const full = meshFile('full.mesh', trunk('female', 0.025));
export const masculine = meshFile('masculine.mesh', trunk('male', 0.015));

export const bodyMod = (tag) =>
  folder('body', {
    'archive/pc/mod/body.archive': archive({ [BODY_PATH]: trunk('female', 0.025) }),
    'archive/pc/mod/body.xl': `player:\n  bodyTypes: [${tag}]\n`,
  });

/** The coat, bound to the skeletons of these bodies, after some changes. */
export function coatMod(...changes) {
  const mod = coat();
  for (const [path, draft] of Object.entries(mod.resources)) {
    if (path.endsWith('.mesh')) draft.joints = JOINTS[path.includes('_pma_') ? 'male' : 'female'];
  }
  for (const change of changes) change(mod);
  return folder('coat', packed(mod));
}

/** A refit from the plain trunk to the full one, as the body `big`. */
export const refitted = (input, options = {}) =>
  refit({ input, from: { body: plain }, to: [{ tag: 'big', body: full }], ...options });

export const withAddOn = (mod, { files }) =>
  mountWithoutGame({ mods: [mod, memoryFolder('add-on', files)] });

export const onlyMesh = ({ files }) => readMesh([...files.values()][0]);
export const statuses = ({ meshes }) => meshes.map(({ path, status }) => [path, status]);
export const codes = ({ notes }) => notes.map(({ code, cause }) => cause ?? code);

/** The mean distance from the axis, of a chunk's vertices near a height. */
export function radiusAt({ positions }, height) {
  const radii = [];
  for (let at = 0; at < positions.length; at += 3) {
    if (Math.abs(positions[at + 2] - height) < 0.02)
      radii.push(Math.hypot(positions[at], positions[at + 1]));
  }
  return radii.reduce((sum, radius) => sum + radius) / radii.length;
}
