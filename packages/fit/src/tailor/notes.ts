import type { FitLayer } from '../layers.js';
import type { FitNote } from '../notes.js';
import type { Garment } from './layering.js';
import type { Lifted } from './lift.js';

/** Less than this area, in square metres, gets no note. */
const SPECK = 0.5e-4;

export function noBodyNote({ name }: FitLayer): FitNote {
  const message = `${name} was not tailored: there is no body to fit it to.`;
  return { code: 'no-body', layer: name, message };
}

export function buriedNote({ name }: FitLayer): FitNote {
  const message = `${name} was not tailored: eight or more garments lie over it.`;
  return { code: 'layer-buried', layer: name, message };
}

/** One note for each pair of layers that still clips, about the pose in which it is worst. */
export function clippingNotes(garments: readonly Garment[], results: readonly Lifted[]): FitNote[] {
  return results.flatMap(({ residuals }, index) =>
    residuals
      .toSorted((a, b) => b.area - a.area)
      .filter((own, at, all) => all.findIndex(({ other }) => other === own.other) === at)
      .filter(({ area }) => area > SPECK)
      .map(({ other, pose, area, depth }): FitNote => {
        const layer = garments[index].layer.name;
        const inner = garments[results.findIndex(({ cloth }) => cloth === other)]?.layer.name;
        const amount = `about ${(area * 1e4).toFixed(1)} cm², by up to ${Math.ceil(depth * 1e3)} mm`;
        const when = pose > 0 ? ' when posed' : '';
        return {
          code: 'clipping-remains',
          layer,
          ...(inner !== undefined && { inner }),
          ...(pose > 0 && { pose: pose - 1 }),
          area,
          depth,
          message: `${inner ?? 'The body'} still shows through ${layer}${when}, on ${amount}.`,
        };
      }),
  );
}
