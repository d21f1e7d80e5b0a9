import { chunksNamed, fileName } from '../../words.js';
import type { Rule } from '../rule.js';
import { chunksWhere } from '../shapes.js';

/** Nothing but its name, and its want of detail, says that a mesh is a proxy. */
const PROXY = /(^|_)shadow(_?mesh)?\d*\.mesh$/;
const MAX_PROXY_MATERIALS = 1;

export const renderMaskWrong: Rule = {
  code: 'render-mask-wrong',
  severity: 'warning',
  summary: 'A shadow proxy is drawn, or a real mesh casts only a shadow.',
  fix: "Set MCF_RenderInScene in each chunk's renderMask.",
  *find({ meshes }) {
    for (const { path: file, geometry, looks } of meshes.filter((mesh) => mesh.looks.length > 0)) {
      const { chunks, appearances } = geometry;
      const place = { file, field: 'renderMask', looks };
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
