import { hasChunk } from '@v/body-plan';
import { isFinest } from '@v/formats/internal';
import { groupBy } from '@v/resolver/internal';
import { chunksWhere, STUB_TRIANGLES } from '../../geometry.js';
import { materialsKey } from '../../survey/follow-materials.js';
import { chunksNamed } from '../../words.js';
import { faultsFromNotes } from '../from-notes.js';
import type { Rule } from '../rule.js';

export const chunkMaterialMissing: Rule = {
  code: 'chunk-material-missing',
  severity: 'error',
  summary: 'An appearance lists too few chunk materials, or one that the mesh does not define.',
  fix: 'Add a material entry of that name, or use the name of one that exists.',
  async *find(survey) {
    yield* faultsFromNotes(survey, 'chunk-material-missing');
    const wornBy = groupBy(survey.worn, ({ own }) => own);
    const judged = survey.meshes.filter(
      ({ isUsed, path, geometry }) => isUsed && !survey.hasUnknownPatch(geometry.mesh ?? path),
    );
    for (const alike of groupBy(judged, (mesh) => materialsKey(survey.game, mesh)).values()) {
      const [own] = alike;
      const wearers = alike.flatMap((mesh) => wornBy.get(mesh) ?? []);
      const { chunks, appearances } = own.geometry;
      for (const [place, { name, chunkMaterials, materialSource }] of appearances.entries()) {
        if (chunkMaterials.length >= chunks.length) continue;
        const { names } = await survey.game.resolveMaterials(own.path, name);
        const worn = wearers.filter(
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
          cause: `bare ${bare}`,
          looks: worn.flatMap(({ looks }) => looks),
          message: `The appearance "${name}" lists no material for ${chunksNamed(bare)}, so that part is invisible.`,
          fix: 'List a material for each chunk. To hide one, mask it in the component.',
          severity: worn.length > 0 ? 'error' : 'warning',
        };
      }
    }
  },
};
