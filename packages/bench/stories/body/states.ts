import { feetState } from '@v/body-plan';
import { sampleItem } from '@v/sample';
import { expect } from 'storybook/test';
import {
  around,
  code,
  defineRule,
  difference,
  genderControl,
  groupsTable,
  literal,
  oneOf,
  onOff,
  type Picture,
  printed,
  reasons,
  SHOES,
  toneControl,
  why,
} from '../frame/index.js';

const feetGroup = ({ plan }: Picture): string | undefined =>
  plan.groups.find(({ name, drawn }) => drawn && name.endsWith('_feet'))?.name;

const FEET_VERDICTS: Readonly<Record<string, string>> = {
  none: 'Any footwear swaps the flat feet for lifted ones, which stand on the shoes’ heels.',
  force_FlatFeet: 'The tag keeps the flat feet, so they no longer match these wedge trainers.',
  HighHeels: 'The tag masks the lifted feet, because it expects a feet mod to supply its own.',
  FlatShoes: 'The tag masks the lifted feet, because it expects a feet mod to supply its own.',
};

export const feet = defineRule({
  statement:
    'A feminine V has two pairs of feet: flat ones when barefoot, and lifted ones in any footwear not tagged `force_FlatFeet`. A masculine V has one pair and no feet states.',
  basis: { source: 'ArchiveXL’s feet states', ours: 'only visible footwear counts' },
  controls: {
    tag: oneOf('The trainers’ tag', {
      none: 'No tag',
      force_FlatFeet: 'force_FlatFeet',
      HighHeels: 'HighHeels',
      FlatShoes: 'FlatShoes',
    }),
    gender: genderControl,
  },
  framing: [
    { min: [0.08, -0.13, 0], max: [0.17, 0.17, 0.3] },
    { azimuth: 78, elevation: 5 },
  ],
  shots({ tag, gender }) {
    const look = {
      gender,
      wear: [SHOES],
      whatIf: tag === 'none' ? undefined : { [SHOES]: { tags: [tag] } },
    };
    return [
      { caption: 'Barefoot', look: { gender } },
      { caption: 'Inside the trainers', look: { ...look, fit: 'off' }, unseen: [SHOES] },
      { caption: 'In trainers', look },
    ];
  },
  explain([bare, inside, shod], { tag, gender }) {
    const tags = tag === 'none' ? [] : [tag];
    const state = (one: Picture): string =>
      feetGroup(one) ? `Draws \`${feetGroup(one)}\`` : 'No feet group';
    return {
      verdict:
        gender === 'male' ? 'His body draws his feet, whatever he wears.' : FEET_VERDICTS[tag],
      details: [bare, inside, shod].map(state),
      tables: [
        reasons('Feet states', [bare, shod], {
          Picture: ({ shot }) => shot.caption,
          '{feet}': ({ plan }) => code(plan.feet || 'empty'),
          Group: (one) => code(feetGroup(one) ?? 'none'),
          Why: (one) => why(feetState(gender, one === shod ? tags : undefined).reason),
        }),
      ],
      lines: [
        printed("plan.feet || 'empty'", shod.plan.feet || 'empty'),
        printed(`feetState(${literal(gender)}, ${literal(tags)}).group`, String(feetGroup(shod))),
      ],
    };
  },
  async check([bare, inside, shod], set) {
    await expect([bare.plan.feet, shod.plan.feet]).toEqual(['Flat', 'Lifted']);
    await expect([feetGroup(bare), feetGroup(shod)]).toEqual(['flat_feet', 'lifted_feet']);
    await expect(difference(bare, inside)).toBeGreaterThan(0.01);
    const [, , forced] = await set({ tag: 'force_FlatFeet' });
    await expect([forced.plan.feet, feetGroup(forced)]).toEqual(['FlatShoes', 'flat_feet']);
    const [, , male] = await set({ gender: 'male' });
    await expect([male.plan.feet, feetGroup(male)]).toEqual(['', undefined]);
  },
});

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

const skinAppearances = ({ plan }: Picture): Set<string> =>
  new Set(plan.parts.filter(({ layer }) => layer === 'body').map((part) => part.meshAppearance));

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
    const skins = [...parts, ...standby].filter(({ layer }) => layer === 'body');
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
    await expect([...skinAppearances(dark)]).toEqual(['05_bl_espresso']);
    await expect(dark.plan.standby[0].meshAppearance).toBe('05_bl_espresso_censored');
    await expect(difference(pale, dark)).toBeGreaterThan(0.04);
  },
});
