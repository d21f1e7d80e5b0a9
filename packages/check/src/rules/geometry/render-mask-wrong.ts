import { isFinest } from '@v/formats/internal';
import { chunksWhere } from '../../geometry.js';
import type { OwnMesh } from '../../survey/own-meshes.js';
import { chunksNamed, fileName } from '../../words.js';
import { type Fault, type Rule, warningUnless } from '../rule.js';

/** Only its name, and its having one appearance, mark a mesh as a shadow proxy. */
const PROXY = /(^|_)shadow(_?mesh)?\d*\.mesh$/;
const MAX_PROXY_MATERIALS = 1;

/** Chunks that the game never draws, or draws only from afar. */
function* wrongLevels({ path: file, file: stored, geometry, looks }: OwnMesh): Iterable<Fault> {
  const { chunks } = geometry;
  const place = { file, field: 'lodMask', looks };
  const fix = 'Set lodMask to 1, or end the name of each submesh in _LOD_1 and import it again.';
  const inScene = chunks.filter(({ renderInScene }) => renderInScene);
  const isInvisible = inScene.length > 0 && !inScene.some(isFinest);
  const levels = (stored.kind === 'mesh' && stored.root.list('lodLevelInfo').length) || 8;
  const lost = chunksWhere(
    chunks,
    (chunk) => chunk.renderInScene && chunk.lodMask % 2 ** levels === 0,
  );
  const severity = warningUnless(isInvisible && looks.length > 0);
  if (lost.length > 0) {
    const message = `None of its levels of detail (LOD) includes ${chunksNamed(lost)}, so that part is never drawn.`;
    yield { ...place, fix, message, severity };
  } else if (isInvisible) {
    const message =
      'Its finest level of detail (LOD) has no chunk, so it is invisible from close by.';
    yield { ...place, fix, message, severity };
  }
}

export const renderMaskWrong: Rule = {
  code: 'render-mask-wrong',
  severity: 'error',
  summary:
    'A shadow proxy is drawn, a real mesh casts only a shadow, or a chunk is in no level of detail that is drawn.',
  fix: "Set MCF_RenderInScene in each chunk's renderMask.",
  *find({ drawnGeometry }) {
    for (const own of drawnGeometry) {
      yield* wrongLevels(own);
      const { path: file, geometry, looks } = own;
      if (looks.length === 0) continue;
      const { chunks, appearances } = geometry;
      const place = { file, field: 'renderMask', looks, severity: 'warning' } as const;
      const shown = chunksWhere(chunks, (chunk) => chunk.renderInScene);
      if (
        PROXY.test(fileName(file)) &&
        appearances.length <= MAX_PROXY_MATERIALS &&
        shown.length > 0
      ) {
        const fix = 'Clear MCF_RenderInScene, and keep MCF_RenderInShadows.';
        yield {
          ...place,
          fix,
          message: `This shadow proxy draws ${chunksNamed(shown)} in the scene.`,
        };
      } else if (!/shadow|proxy/.test(file) && chunks.length > 0 && shown.length === 0) {
        yield {
          ...place,
          message: 'None of its chunks is drawn in the scene, so at most its shadow shows.',
        };
      }
    }
  },
};
