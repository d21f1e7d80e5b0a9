import { hasChunk } from '@v/body-plan';
import { groupBy } from '../../collect.js';
import { awaitsPatch } from '../../survey/route-notes.js';
import { chunksNamed } from '../../words.js';
import { notedFaults, type Rule } from '../rule.js';
import { chunksWhere, isFinest } from '../shapes.js';

/** Authors shrink a chunk that they do not want to a triangle or two. */
const STUB_TRIANGLES = 4;

export const chunkMaterialMissing: Rule = {
  code: 'chunk-material-missing',
  severity: 'error',
  summary: 'An appearance lists too few chunk materials, or one that the mesh does not define.',
  fix: 'Add a material entry of that name, or use the name of one that exists.',
  async *find(survey) {
    yield* notedFaults(survey, 'chunk-material-missing');
    const wornBy = groupBy(survey.worn, ({ own }) => own);
    for (const own of survey.meshes.filter(
      ({ isLive, path, geometry }) => isLive && !awaitsPatch(survey, geometry.mesh ?? path),
    )) {
      const { chunks, appearances } = own.geometry;
      for (const [place, { name, chunkMaterials, materialSource }] of appearances.entries()) {
        if (chunkMaterials.length >= chunks.length) continue;
        const { names } = await survey.game.resolveMaterials(own.path, name);
        const worn = (wornBy.get(own) ?? []).filter(
          ({ component: { meshAppearance } }) =>
            meshAppearance === name || (meshAppearance === 'default' && place === 0),
        );
        const isDrawn = (index: number): boolean =>
          worn.length === 0 ||
          worn.some(({ component: { chunkMask } }) => !chunkMask || hasChunk(chunkMask, index));
        const bare = chunksWhere(
          chunks,
          (chunk, index) =>
            index >= names.length &&
            isFinest(chunk) &&
            chunk.triangleCount > STUB_TRIANGLES &&
            isDrawn(index),
        );
        if (bare.length === 0) continue;
        yield {
          file: materialSource ?? own.geometry.mesh ?? own.path,
          field: 'chunkMaterials',
          name: `"${name}"`,
          looks: worn.flatMap(({ looks }) => looks),
          message: `The appearance "${name}" lists no material for ${chunksNamed(bare)}, so that part is invisible.`,
          fix: 'List a material for each chunk. To hide one, mask it in the component.',
          severity: worn.length > 0 ? 'error' : 'warning',
        };
      }
    }
  },
};
