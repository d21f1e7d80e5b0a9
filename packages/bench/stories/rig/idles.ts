import { RULES } from '@v/body-plan';
import { expect } from 'storybook/test';
import {
  around,
  code,
  defineRule,
  difference,
  groupsTable,
  oneOf,
  printed,
  reasons,
  WHOLE_BODY,
} from '../frame/index.js';

const INVENTORY = 'UI_full_shot';
const IDLES = {
  ui_fullbody_shot: 'Creator: full body',
  ui_closeup_shot: 'Creator: close-up',
  ui_expose_hand_loop: 'Creator: nails',
  ui_gender_selection: 'Gender selection',
};

const liftsFeet = (clip: string): boolean => RULES.creatorIdles.includes(clip);

export const idles = defineRule({
  statement:
    'The game has five preview idles, and `idle` means the inventory’s. The creator’s were animated on lifted feet, so choosing one swaps a barefoot V’s flat feet for those.',
  basis: { file: 'the clips’ names', ours: 'lifting the feet with the clip' },
  controls: {
    clip: oneOf('Idle', IDLES),
    frame: oneOf('Look at', { body: 'All of V', feet: 'Feet' }),
  },
  framing: ({ frame }) =>
    frame === 'body'
      ? WHOLE_BODY
      : [around([0, 0, 0.17], 0.4, 0.36), { azimuth: -65, elevation: 6 }],
  shots: ({ clip }) =>
    [INVENTORY, clip].map((pose) => ({
      caption: `\`${pose}\``,
      look: { pose },
      pose: { clip: pose, seconds: 0 },
    })),
  explain: (pictures, { clip }) => ({
    verdict: liftsFeet(clip)
      ? 'She wears nothing in either picture: the clip alone lifts her heels.'
      : 'This idle is not the creator’s, so her feet stay flat.',
    details: pictures.map(({ plan }) => `The feet are \`${plan.feet}\``),
    tables: [
      reasons('The preview idles', Object.entries({ [INVENTORY]: 'Inventory', ...IDLES }), {
        Clip: ([name]) => code(name),
        Screen: ([, screen]) => screen,
        'Bare feet': ([name]) => (liftsFeet(name) ? 'Lifted' : 'Flat'),
      }),
      groupsTable(pictures, ({ name }) => name.endsWith('_feet')),
    ],
    lines: [printed('plan.feet', pictures[1].plan.feet)],
  }),
  async check([inventory, creator]) {
    await expect([inventory.plan.feet, creator.plan.feet]).toEqual(['Flat', 'Lifted']);
    await expect(difference(inventory, creator)).toBeGreaterThan(0.01);
  },
});
