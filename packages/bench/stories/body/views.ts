import type { GroupDecision, View } from '@v/body-plan';
import { sampleItem } from '@v/sample';
import { html, type TemplateResult } from 'lit-html';
import { expect } from 'storybook/test';
import { badge, counted, spaced } from '../../src/ui/index.js';
import {
  around,
  BOOTS,
  CAP,
  code,
  defineRule,
  difference,
  genderControl,
  groupsTable,
  JACKET,
  JEANS,
  onOff,
  partOf,
  type Picture,
  printed,
  reasons,
  SHIRT,
  why,
} from '../frame/index.js';

const VIEWS: readonly View[] = ['creator', 'first-person', 'third-person'];

const drawnGroups = ({ plan }: Picture): string[] =>
  plan.groups.filter(({ drawn }) => drawn).map(({ name }) => name);

const groupsLine = (picture: Picture): string[] => [
  'const read = plan.groups.filter((group) => group.drawn);',
  printed('read.length', drawnGroups(picture).length),
];

/** A row for each picture, with what it reads of each of the creator's sections. */
function sectionsTable(pictures: readonly Picture[]): TemplateResult {
  const chip = ({ name, drawn }: GroupDecision): TemplateResult =>
    html`<div>${drawn ? code(name) : html`<s class="v-muted">${code(name)}</s>`}</div>`;
  const cell =
    (section: string) =>
    ({ plan }: Picture) =>
      plan.groups.filter((group) => group.section === section).map(chip);
  return reasons('Groups read', pictures, {
    View: ({ shot }) => shot.caption,
    Head: cell('head'),
    Body: cell('body'),
    Arms: cell('arms'),
  });
}

export const consumerGroups = defineRule({
  statement:
    'A save lists every group of the creator at once, and each view reads only its own few. Drawing them all would give V two torsos, two pairs of feet and every kind of arm.',
  basis: { file: 'the groups', ours: 'which the head’s views read' },
  controls: {
    hasBlades: onOff('Mantis Blades', true),
    hasCap: onOff('Wear a cap', false),
    gender: genderControl,
  },
  framing: ['body'],
  shots: ({ hasBlades, hasCap, gender }) =>
    VIEWS.map((view) => ({
      caption: spaced(view),
      look: {
        gender,
        view,
        arms: hasBlades ? sampleItem('MantisBlades') : undefined,
        wear: hasCap ? [CAP] : undefined,
      },
    })),
  explain: (pictures) => ({
    verdict:
      'One V, three readers. The creator’s puppet has feet and arms of its own, and first person has no head.',
    details: pictures.map(
      (one) =>
        `${counted(drawnGroups(one).length, 'group')}, ${counted(one.plan.parts.length, 'part')}`,
    ),
    tables: [
      sectionsTable(pictures),
      groupsTable(pictures.slice(-1), ({ reason }) => reason.code !== 'view'),
    ],
    lines: groupsLine(pictures[2]),
  }),
  async check([creator, first, third], set) {
    await expect(drawnGroups(creator)).toContain('character_creation');
    await expect(drawnGroups(first)).toContain('FPP_Body');
    await expect(drawnGroups(third)).toEqual(
      expect.arrayContaining(['TPP_Body', 'flat_feet', 'hairs']),
    );
    await expect(drawnGroups(third)).not.toContain('FPP_Body');
    const [, headless, capped] = await set({ hasCap: true });
    await expect(headless.plan.parts.map(({ owner }) => owner)).not.toContain(CAP);
    await expect(drawnGroups(capped)).not.toContain('hairs');
  },
});

const OUTFIT = [SHIRT, JACKET, JEANS, BOOTS];

export const genders = defineRule({
  statement:
    'Each body has a creator, a rig and meshes of its own, and one item record serves both through its `&Female` and `&Male` appearances. Only the feminine body has separate feet and a breast morph.',
  basis: { file: 'the two creators', source: 'appearance suffixes' },
  controls: { isDressed: onOff('Dressed', true), isPosed: onOff('Idle pose', true) },
  framing: ['body'],
  shots: ({ isDressed, isPosed }) =>
    (['female', 'male'] as const).map((gender) => ({
      caption: gender === 'female' ? 'Feminine' : 'Masculine',
      look: { gender, wear: isDressed ? OUTFIT : undefined },
      pose: isPosed ? { clip: 'idle', seconds: 0 } : undefined,
    })),
  explain(pictures) {
    const parts = pictures.flatMap(({ plan }) =>
      plan.parts.filter(({ section }) => section !== 'head'),
    );
    const component =
      ({ plan }: Picture) =>
      (owner: string) => {
        const part = plan.parts.find((one) => one.owner === owner);
        return part ? code(part.component) : badge('none');
      };
    return {
      verdict:
        'The same request resolves to `pwa` meshes for one body and `pma` meshes for the other.',
      details: pictures.map(({ plan }) => counted(plan.parts.length, 'part')),
      tables: [
        reasons('Below the neck', [...new Set(parts.map(({ owner }) => owner))], {
          'Option or item': (owner) => owner,
          Feminine: component(pictures[0]),
          Masculine: component(pictures[1]),
        }),
      ],
      lines: groupsLine(pictures[1]),
    };
  },
  async check([female, male]) {
    await expect(partOf(female, JACKET).geometry).toMatch(/_pwa_/);
    await expect(partOf(male, JACKET).geometry).toMatch(/_pma_/);
    await expect(drawnGroups(female)).toContain('lifted_feet');
    await expect(drawnGroups(male).join()).not.toMatch(/feet/);
    await expect(difference(female, male)).toBeGreaterThan(0.03);
  },
});

export const firstPerson = defineRule({
  statement:
    'The first-person camera reads `FPP_Body`, a torso with no head in the way, and the first-person half of the arms. The cover and its censored twin work there just as they do in third person.',
  basis: { file: 'the groups and their camera split' },
  controls: { isDressed: onOff('Dressed', true), gender: genderControl },
  framing: [around([0, 0, 1.36], 0.8, 0.96)],
  shots: ({ isDressed, gender }) =>
    (['third-person', 'first-person'] as const).map((view) => ({
      caption: spaced(view),
      look: { gender, view, wear: isDressed ? [SHIRT, JEANS] : undefined },
    })),
  explain: (pictures) => ({
    verdict: 'Seen from outside, the first-person V has no head, eyes or hair.',
    details: pictures.map(
      ({ plan }) => `\`${plan.parts.find(({ censor }) => censor === 'covered')!.component}\``,
    ),
    tables: [
      sectionsTable(pictures),
      reasons('First-person parts', pictures[1].plan.parts, {
        Component: ({ component }) => code(component),
        Why: (part) => why(part.reasons[0]),
      }),
    ],
    lines: groupsLine(pictures[1]),
  }),
  async check([third, first]) {
    const sections = ({ drawn }: Picture): string[] =>
      drawn.parts.map(({ planned }) => planned.section);
    await expect(sections(third)).toContain('head');
    await expect(sections(first)).not.toContain('head');
    await expect(partOf(first, 'fpp_body_color').component).toBe('t0_000_pwa_fpp__torso');
    await expect(first.plan.parts.at(-1)!.censor).toBe('cover');
  },
});
