import type { TemplateResult } from 'lit-html';
import { expect } from 'storybook/test';
import { badge } from '../../src/ui/index.js';
import {
  around,
  code,
  codesOf,
  COVER,
  defineRule,
  difference,
  genderControl,
  JEANS,
  loseParts,
  notesTable,
  oneOf,
  onOff,
  optIn,
  type Picture,
  printed,
  reasons,
  shareOf,
  SKIN,
  toneControl,
  TWIN,
  WHOLE_BODY,
  why,
  yesNo,
} from '../frame/index.js';

const TRUNK = [around([0, 0, 1.26], 0.6, 1.1)] as const;
const CENSORED = [SKIN, TWIN, COVER];

const drawnOf = ({ drawn }: Picture): string[] =>
  CENSORED.filter((owner) => drawn.parts.some(({ planned }) => planned.owner === owner));

const drawnDetails = (pictures: readonly Picture[]): string[] =>
  pictures.map(
    (one) =>
      drawnOf(one)
        .map((owner) => `\`${owner}\``)
        .join(' + ') || 'No body',
  );

/** The three options that censorship touches, in the last picture. */
function rolesTable(picture: Picture): TemplateResult {
  const { parts, standby, omitted } = picture.plan;
  const rows = CENSORED.map((owner) => {
    const part = [...parts, ...standby].find((one) => one.owner === owner);
    const reason = part?.reasons[1] ?? omitted.find((one) => one.owner === owner)?.reason;
    return { owner, role: part?.censor, reason };
  });
  return reasons('Censorship roles', rows, {
    Option: ({ owner }) => code(owner),
    Role: ({ role }) => role && badge(role, 'accent'),
    Now: ({ owner }) => yesNo(drawnOf(picture).includes(owner)),
    Why: ({ reason }) => reason && why(reason),
  });
}

/** A texture budget is the viewer's, so under one it is the viewer that knows what is drawn. */
const drawnLines = ({ drawn, shot }: Picture): string[] => [
  `const drawn = ${shot.textureBudget ? 'viewer.v' : 'figure'}.parts.map(({ planned }) => planned);`,
  'const roles = drawn.flatMap(({ censor }) => censor ?? []);',
  printed(
    "roles.join(' ') || 'none'",
    drawn.parts.flatMap(({ planned }) => planned.censor ?? []).join(' ') || 'none',
  ),
];

export const twins = defineRule({
  statement:
    'The creator has two skins in one slot with opposite censor actions, and exactly one of these twins is ever drawn. The plain skin draws under its cover, and the censored one stands by for when there is none.',
  basis: { file: 'the creator’s censor flags and actions', ours: 'covered by default' },
  controls: {
    hasCover: onOff('Restore the cover', false),
    tone: toneControl('03_ca_senna'),
    gender: genderControl,
  },
  framing: TRUNK,
  shots({ hasCover, tone, gender }) {
    const look = { gender, choices: { skin_color: tone } };
    return [
      { caption: 'With the cover', look },
      hasCover
        ? { caption: 'With the cover', look }
        : { caption: 'Without it: the twin', look, edit: loseParts(['cover']) },
    ];
  },
  explain: (pictures, { hasCover }) => ({
    verdict: hasCover
      ? 'With its cover, the plain skin draws and the twin stays on standby.'
      : 'The twin takes the plain skin’s place, in the same tone. The sample paints it in stripes, so that it cannot be mistaken.',
    details: drawnDetails(pictures),
    tables: [rolesTable(pictures[1]), notesTable(pictures[1].notes)],
    lines: drawnLines(pictures[1]),
  }),
  async check([covered, twin], set) {
    await expect(drawnOf(covered)).toEqual([SKIN, COVER]);
    await expect(drawnOf(twin)).toEqual([TWIN]);
    await expect(shareOf(covered, 'teal')).toBe(0);
    await expect(shareOf(twin, 'teal')).toBeGreaterThan(0.005);
    const [, restored] = await set({ hasCover: true, gender: 'male' });
    await expect(drawnOf(restored)).toEqual([SKIN, COVER]);
  },
});

export const lostCover = defineRule({
  statement:
    'Any other part that fails to load costs only itself, but the cover fails closed. Without it the censored twin draws, and without the twin as well, the body does not draw at all.',
  basis: { ours: 'a safeguard, whatever the game does' },
  controls: {
    cause: oneOf('The cover is lost to', { file: 'A missing mesh', budget: 'The texture budget' }),
    hasJeans: onOff('Wear jeans', true),
  },
  framing: WHOLE_BODY,
  shots({ cause, hasJeans }) {
    const look = { wear: hasJeans ? [JEANS] : undefined };
    const isFile = cause === 'file';
    const textureBudget = isFile ? undefined : 2 ** 16;
    return [
      { caption: 'All loaded', look },
      {
        caption: 'Cover lost',
        look,
        textureBudget,
        edit: isFile ? loseParts(['cover']) : undefined,
      },
      {
        caption: 'Cover and twin lost',
        look,
        textureBudget,
        edit: loseParts(isFile ? ['cover', 'twin'] : ['twin']),
      },
    ];
  },
  explain: (pictures) => ({
    verdict: 'The plain skin never draws without its cover, and a note says what stands in.',
    details: drawnDetails(pictures),
    tables: [
      notesTable(
        pictures.flatMap(({ notes, drawn }) =>
          [...notes, ...drawn.notes].filter((note) => note.code !== 'texture-budget'),
        ),
      ),
      rolesTable(pictures[2]),
    ],
    lines: drawnLines(pictures[2]),
  }),
  async check(pictures, set, checkSnippet) {
    const expected = [[SKIN, COVER], [TWIN], []];
    await expect(pictures.map(drawnOf)).toEqual(expected);
    await expect(pictures.map(({ notes }) => codesOf(notes))).toEqual([
      [],
      ['censored-twin'],
      ['body-withdrawn'],
    ]);
    await expect((await set({ cause: 'budget' })).map(drawnOf)).toEqual(expected);
    await checkSnippet();
  },
});

export const uncensored = defineRule({
  statement:
    'V is covered unless a request says `uncensored: true`. The opt-in draws what the game draws where nudity is allowed, and never more.',
  basis: { file: 'the nudity flag', ours: 'covered by default' },
  controls: {
    isUncensored: optIn('Uncensored', 'The sample is a shop dummy with no anatomical detail'),
    gender: genderControl,
  },
  framing: TRUNK,
  shots: ({ isUncensored, gender }) => [
    { caption: 'By default', look: { gender } },
    { caption: `\`uncensored: ${isUncensored}\``, look: { gender, uncensored: isUncensored } },
  ],
  explain: (pictures, { isUncensored }) => ({
    verdict: isUncensored
      ? 'The cover and the twin are left out of the plan, and the plain skin draws alone.'
      : 'Nothing changes until you turn Uncensored on. The switch is never kept in the address.',
    details: drawnDetails(pictures),
    tables: [rolesTable(pictures[1])],
    lines: [printed('plan.standby.length', pictures[1].plan.standby.length)],
  }),
  async check([byDefault, declined], set) {
    await expect([byDefault, declined].map(drawnOf)).toEqual([
      [SKIN, COVER],
      [SKIN, COVER],
    ]);
    const [covered, bare] = await set({ isUncensored: true });
    await expect(drawnOf(bare)).toEqual([SKIN]);
    await expect(bare.plan.standby).toEqual([]);
    await expect(difference(covered, bare)).toBeGreaterThan(0.02);
  },
});
