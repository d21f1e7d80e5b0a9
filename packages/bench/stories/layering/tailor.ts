import { SAMPLE_OUTFIT } from '@v/sample';
import { expect } from 'storybook/test';
import { counted, millimetres } from '../../src/ui/index.js';
import type { Framing } from '../frame/camera.js';
import {
  around,
  clippingArea,
  clippingChange,
  defineRule,
  genderControl,
  notesTable,
  oneOf,
  type Picture,
  poseLines,
  reasons,
  showsThrough,
} from '../frame/index.js';

const FRAMINGS: Record<string, Framing> = {
  arms_up: [around([0, 0, 1.5], 0.6, 0.7), { azimuth: -28, elevation: 0 }],
  crouch: [around([0, 0, 0.85], 0.7, 0.8), { azimuth: -95, elevation: 6 }],
  stride: [around([0, 0, 1.2], 0.6, 0.7), { azimuth: -60, elevation: 6 }],
};

const fitsOf = ({ figure }: Picture) => figure.parts.flatMap(({ fit }) => fit ?? []);

export const everyPose = defineRule({
  statement:
    'Layers that lie apart in the bind pose can cross when V moves. The tailor finds their contacts in the frames that differ most among V’s clips, and solves one rest shape for them all.',
  basis: { ours: 'the solver, which does not predict the game' },
  controls: {
    clip: oneOf('Clip', { arms_up: 'Arms up', crouch: 'Crouch', stride: 'Stride' }),
    gender: genderControl,
    paint: oneOf('Show', { clipping: 'Clipping', materials: 'Materials' }),
  },
  framing: ({ clip }) => FRAMINGS[clip],
  shots({ clip, gender, paint }) {
    const look = { gender, wear: SAMPLE_OUTFIT, fit: 'tailor' } as const;
    const shot = { pose: { clip, seconds: 0 }, paint, measure: true };
    return [
      { ...shot, caption: 'Fitted in the bind pose', look: { ...look, poses: [] } },
      { ...shot, caption: 'Fitted in every pose', look },
    ];
  },
  explain: (pictures) => ({
    verdict: `Fitting the clips too takes the clipping in this pose ${clippingChange(pictures[0], pictures[1])}. The result is one mesh, so playing it costs nothing.`,
    details: pictures.map(showsThrough),
    tables: [
      reasons('What each fit did', pictures, {
        Fit: ({ shot }) => shot.caption,
        '#Moved': (one) =>
          counted(fitsOf(one).filter(({ movedVertices }) => movedVertices > 0).length, 'part'),
        '#By up to': (one) =>
          `${millimetres(Math.max(...fitsOf(one).map(({ maxMove }) => maxMove)))} mm`,
        '#Shows through': clippingArea,
      }),
      notesTable(pictures[1].notes),
    ],
    lines: [
      ...poseLines(pictures[1].shot.pose!),
      'const { visibleArea } = measureFigure(figure, { poser });',
    ],
  }),
  async check([bindOnly, posed]) {
    await expect(posed.clipping!.visibleArea).toBeLessThan(2e-4);
    await expect(bindOnly.clipping!.visibleArea).toBeGreaterThan(5e-4);
  },
});
