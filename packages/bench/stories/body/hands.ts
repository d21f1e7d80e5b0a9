import type { Part } from '@v/body-plan';
import { sampleItem } from '@v/sample';
import { expect } from 'storybook/test';
import { counted } from '../../src/ui/index.js';
import {
  around,
  code,
  defineRule,
  difference,
  genderControl,
  jointsUsed,
  oneOf,
  onOff,
  type Picture,
  printed,
  reasons,
  shareOf,
  yesNo,
} from '../frame/index.js';

const partsNamed = ({ plan }: Picture, text: string): Part[] =>
  plan.parts.filter(({ component }) => component.includes(text));

const countLines = (picture: Picture, name: string, text: string): string[] => [
  `const ${name} = plan.parts.filter(\n  ({ component }) => component.includes('${text}'),\n);`,
  printed(`${name}.length`, partsNamed(picture, text).length),
];

const SHOW_HAND = { clip: 'ui_expose_hand_loop', seconds: 0 };

export const nails = defineRule({
  statement:
    'Nails are meshes of their own, skinned to the fingertips, and one shape key for each hand makes them long. Every holster state lists them but that of Gorilla Arms.',
  basis: { file: 'the creator’s nail options and groups' },
  controls: {
    colour: oneOf('Colour', { crimson: 'Red', black: 'Black', beige: 'Beige' }),
    isPosed: onOff('Hold the hand up', true),
    gender: genderControl,
  },
  framing: ({ isPosed, gender }) => {
    const isMale = gender === 'male';
    return isPosed
      ? [
          around(isMale ? [-0.11, 0.3, 1.5] : [-0.085, 0.27, 1.53], 0.17, 0.26),
          { azimuth: -12, elevation: 6 },
        ]
      : [
          around(isMale ? [-0.49, 0.27, 1] : [-0.455, 0.25, 1.06], 0.16, 0.22),
          { azimuth: -20, elevation: 0 },
        ];
  },
  shots({ colour, isPosed, gender }) {
    const pose = isPosed ? SHOW_HAND : undefined;
    const long = { gender, choices: { nails_color: colour, nails_l: 'Long' } };
    return [
      { caption: 'Short', look: { gender, choices: { nails_color: colour } }, pose },
      { caption: 'With Gorilla Arms', look: { ...long, arms: sampleItem('StrongArms') }, pose },
      { caption: 'Long', look: long, pose },
    ];
  },
  explain(pictures) {
    const { figure, plan } = pictures[2];
    const built = figure.parts.filter(({ planned }) => planned.component.includes('nails'));
    return {
      verdict:
        'Only `nails_l` was set, and a link carries it to the right hand. With Gorilla Arms the same choices draw nothing.',
      details: pictures.map(
        (one) => `${counted(partsNamed(one, 'nails').length, 'part')} in \`${one.plan.arms}\``,
      ),
      tables: [
        reasons('What moves the nails', built, {
          Component: ({ planned }) => code(planned.component),
          Joints: (part) =>
            jointsUsed(part)
              .map((joint) => figure.skeleton.names[joint])
              .join(', '),
        }),
        reasons('Shape keys applied', plan.morphs, { Key: code }),
      ],
      lines: [
        ...countLines(pictures[2], 'nails', 'nails'),
        printed('plan.morphs.length', plan.morphs.length),
      ],
    };
  },
  async check([short, gorilla, long]) {
    await expect([short, gorilla, long].map((one) => partsNamed(one, 'nails').length)).toEqual([
      2, 0, 2,
    ]);
    await expect(long.plan.morphs).toHaveLength(2);
    await expect(shareOf(short, 'red')).toBeGreaterThan(0);
    await expect(shareOf(long, 'red')).toBeGreaterThan(shareOf(short, 'red'));
  },
});

export const personalLink = defineRule({
  statement:
    'The personal link is the port in V’s left wrist, and every holster state has it. A feminine V’s comes inside her arms’ appearance; his, and hers in first person, is an option of its own.',
  basis: { file: 'the holster groups' },
  controls: {
    arms: oneOf('Arm cyberware', {
      NanoWires: 'Monowire',
      MantisBlades: 'Mantis Blades',
      ProjectileLauncher: 'Launcher',
      StrongArms: 'Gorilla Arms',
    }),
    isFirstPerson: onOff('First person', false),
    gender: genderControl,
  },
  framing: ({ gender }) => [
    around(gender === 'male' ? [-0.455, 0.17, 1.09] : [-0.42, 0.15, 1.147], 0.15),
    { azimuth: 30, elevation: -50 },
  ],
  shots({ arms, isFirstPerson, gender }) {
    const look = { gender, view: isFirstPerson ? ('first-person' as const) : undefined };
    return [
      { caption: 'No cyberware', look },
      { caption: 'With cyberware', look: { ...look, arms: sampleItem(arms) } },
    ];
  },
  explain(pictures) {
    const link = (one: Picture): Part => partsNamed(one, 'personal_link')[0];
    return {
      verdict: `The arms change, and the link stays. Here the option \`${link(pictures[1]).owner}\` brings it.`,
      details: pictures.map(({ plan }) => `\`${plan.arms}\``),
      tables: [
        reasons('The personal link', pictures, {
          'Holster state': ({ plan }) => code(plan.arms),
          Option: (one) => code(link(one).owner),
          '': (one) => yesNo(one.drawn.parts.some(({ id }) => id === link(one).id)),
        }),
      ],
      lines: countLines(pictures[1], 'links', 'personal_link'),
    };
  },
  async check(pictures, set) {
    const owners = (all: readonly Picture[]): string[] =>
      all.flatMap((one) => partsNamed(one, 'personal_link').map(({ owner }) => owner));
    await expect(owners(pictures)).toEqual([
      'h_default_arms_colors_tpp',
      'h_monowire_arms_colors_base_tpp',
    ]);
    await expect(difference(pictures[0], pictures[1])).toBeGreaterThan(0.01);
    await expect(owners(await set({ isFirstPerson: true }))).toEqual(
      Array(2).fill('personal_link_simple'),
    );
  },
});
