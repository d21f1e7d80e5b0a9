import type { Part } from '@v/body-plan';
import { sampleItem, SKIN_TONES } from '@v/sample';
import { expect } from 'storybook/test';
import {
  around,
  code,
  defineRule,
  difference,
  genderControl,
  groupsTable,
  onOff,
  type Picture,
  printed,
  reasons,
  toneControl,
} from '../frame/index.js';

const CYBERWARE = [
  ['None', undefined],
  ['Gorilla Arms', 'StrongArms'],
  ['Mantis Blades', 'MantisBlades'],
  ['Monowire', 'NanoWires'],
  ['Launcher', 'ProjectileLauncher'],
] as const;

export const arms = defineRule({
  statement:
    'Arm cyberware names a `holsteredItem`, whose `appearanceName` is the creator group that draws the arms. With no cyberware, or a chain that breaks, the group is `holstered_default`.',
  basis: { source: 'the records', ours: 'the step from item to group' },
  controls: { gender: genderControl, isFirstPerson: onOff('First person', false) },
  framing: [around([-0.3, 0.01, 0.98], 0.16, 0.5), { azimuth: -70, elevation: 5 }],
  shots: ({ gender, isFirstPerson }) =>
    CYBERWARE.map(([caption, record]) => ({
      caption,
      look: {
        gender,
        arms: record && sampleItem(record),
        view: isFirstPerson ? 'first-person' : undefined,
      },
      pose: { clip: 'idle', seconds: 0 },
    })),
  explain: (pictures, { gender }) => ({
    verdict: `Exactly one holster group draws at a time. ${gender === 'female' ? 'The feminine groups are split by camera.' : 'The masculine groups serve both cameras.'}`,
    details: pictures.map(({ plan }) => `\`${plan.arms.replace('holstered', '')}\``),
    tables: [groupsTable(pictures, ({ name }) => name.startsWith('holstered'))],
    lines: [printed('plan.arms', pictures.at(-1)!.plan.arms)],
  }),
  async check(pictures) {
    await expect(pictures.map(({ plan }) => plan.arms)).toEqual(
      ['default', 'strong', 'mantis', 'nanowire', 'launcher'].map((state) => `holstered_${state}`),
    );
    for (const armed of pictures.slice(1))
      await expect(difference(pictures[0], armed)).toBeGreaterThan(0.002);
  },
});

const isSkin = ({ meshAppearance }: Part): boolean =>
  SKIN_TONES.some((tone) => meshAppearance.startsWith(tone));

const skinAppearances = ({ plan }: Picture): Set<string> =>
  new Set(plan.parts.filter(isSkin).map((part) => part.meshAppearance));

export const skinTone = defineRule({
  statement:
    'The skin tone is chosen once, on the head, and a link carries its position to every option that shares it. Head, body, arms, feet and the censored twin are separate meshes, and only the link keeps them one colour.',
  basis: { file: 'the creator’s links' },
  controls: { tone: toneControl('05_bl_espresso'), gender: genderControl },
  framing: ['body'],
  shots: ({ tone, gender }) => [
    { caption: 'The default', look: { gender } },
    { caption: 'One choice changed', look: { gender, choices: { skin_color: tone } } },
  ],
  explain(pictures) {
    const { parts, standby } = pictures[1].plan;
    const skins = [...parts, ...standby].filter(isSkin);
    return {
      verdict: `Only \`skin_color\` was set, and ${skins.length} parts followed it.`,
      details: pictures.map((one) => `\`${[...skinAppearances(one)].join()}\``),
      tables: [
        reasons('Linked parts', skins, {
          Option: ({ owner }) => owner,
          Component: ({ component }) => code(component),
          Appearance: ({ meshAppearance }) => code(meshAppearance),
        }),
      ],
      lines: [printed('plan.parts[1].meshAppearance', parts[1].meshAppearance)],
    };
  },
  async check([pale, dark]) {
    await expect(dark.plan.parts.filter(isSkin)).toHaveLength(5);
    await expect([...skinAppearances(dark)]).toEqual(['05_bl_espresso']);
    await expect(dark.plan.standby[0].meshAppearance).toBe('05_bl_espresso_censored');
    await expect(difference(pale, dark)).toBeGreaterThan(0.04);
  },
});
