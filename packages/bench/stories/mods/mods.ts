import { encodeText } from '@v/formats/internal';
import { writeArchive } from '@v/formats/write';
import { sampleInstall, sampleItem } from '@v/sample';
import type { TemplateResult } from 'lit-html';
import { expect } from 'storybook/test';
import { badge, fileName } from '../../src/ui/index.js';
import {
  around,
  builtPart,
  code,
  codesOf,
  defineRule,
  difference,
  findPart,
  JEANS,
  literal,
  type Mod,
  myMod,
  notesTable,
  oneOf,
  onOff,
  partOf,
  type Picture,
  printed,
  reasons,
  shareOf,
  SHIRT,
  traceTable,
} from '../frame/index.js';

const demoShirt = (variant: string): string => sampleItem(`demo_shirt_${variant}`);
const variantControl = oneOf('Variant', { sailor: 'Sailor', hazard: 'Hazard', candy: 'Candy' });

const setupOf = (dye: string): string => `base\\sample\\materials\\jersey_${dye}.mlsetup`;
const SETUP = setupOf('ivory');
const TEAL_NAMES = { bang: '!teal', hash: '#teal', capital: 'Teal', last: 'zz_teal' };

/** Two archives that each put another dye at the path of the T-shirt's own. */
function recolours(tealName: string): Mod {
  const dyes = [
    ['mustard', 'mustard'],
    [tealName, 'teal'],
  ];
  return myMod(
    async () => {
      const { resources } = sampleInstall();
      return dyes.map(([name, dye]) => [
        `archive/pc/mod/${name}.archive`,
        writeArchive([[SETUP, resources.get(setupOf(dye))!()]]),
      ]);
    },
    `const { resources } = sampleInstall();
const setup = (dye) =>
  \`base\\\\sample\\\\materials\\\\jersey_\${dye}.mlsetup\`;
const dyes = ${literal(dyes)};
const files = dyes.map(([name, dye]) => [
  \`archive/pc/mod/\${name}.archive\`,
  writeArchive([[setup('ivory'), resources.get(setup(dye))()]]),
]);`,
  );
}

const winner = ({ trace }: Picture): string =>
  trace!.steps.find(({ link }) => link === 'winner')!.value;

export const precedence = defineRule({
  statement:
    'A mod’s archive beats the game’s, and among mods the first in load order supplies the whole file. Unless a `modlist.txt` says otherwise, that is the byte order of their names: `!`, `#`, digits, capitals, then lower case.',
  basis: { wiki: 'the load order' },
  controls: { name: oneOf('Rename teal.archive to', TEAL_NAMES) },
  framing: ['torso'],
  shots({ name }) {
    const shot = { look: { wear: [SHIRT, JEANS] }, trace: SETUP };
    return [
      { ...shot, caption: 'No recolour' },
      { ...shot, caption: '`mustard` and `teal`', mod: recolours('teal') },
      {
        ...shot,
        caption: `\`mustard\` and \`${TEAL_NAMES[name]}\``,
        mod: recolours(TEAL_NAMES[name]),
      },
    ];
  },
  explain: ([, plain, renamed]) => ({
    verdict: `Both recolours replace the T-shirt’s one \`.mlsetup\`, and \`${winner(renamed)}\` now sorts first.`,
    details: ['The game’s own file', ...[plain, renamed].map((one) => `\`${winner(one)}\` wins`)],
    tables: [plain, renamed].map((one) =>
      reasons(
        `Who holds ${fileName(SETUP)}, ${one === plain ? 'before' : 'after'} the renaming`,
        one.trace!.steps.slice(1),
        {
          Source: ({ value, detail }) => (detail === 'content' ? 'The game' : code(value)),
          Outcome: ({ link }) => (link === 'winner' ? badge('wins', 'good') : badge(link)),
        },
      ),
    ),
    lines: [printed('steps[1].value', winner(renamed))],
  }),
  async check([, plain, renamed], set) {
    await expect([winner(plain), winner(renamed)]).toEqual(['mustard.archive', '!teal.archive']);
    await expect(shareOf(renamed, 'teal')).toBeGreaterThan(shareOf(plain, 'teal') + 0.05);
    const [, again, last] = await set({ name: 'last' });
    await expect(winner(last)).toBe('mustard.archive');
    await expect(difference(again, last)).toBe(0);
  },
});

/** The sample declares the Broad body but ships none, which is beside the point here. */
const shirtNotes = ({ notes }: Picture): TemplateResult =>
  notesTable(notes.filter((note) => note.code !== 'body-not-installed'));

const CHAIN = ['appearanceName', 'template', 'mesh', 'mesh appearance'];

export const dynamic = defineRule({
  statement:
    'A dynamic appearance builds its paths from V’s state, so one definition serves every `{gender}`, `{body}` and `{variant}`. When no file exists for a body mod, the `base_body` one stands in.',
  basis: { source: 'ArchiveXL’s substitutions and fallback' },
  controls: {
    variant: variantControl,
    body: oneOf('Body mod', { Broad: 'Broad', BaseBody: 'None' }),
  },
  framing: [around([0, 0.02, 1.36], 0.6, 0.86)],
  shots: ({ variant, body }) =>
    (['female', 'male'] as const).map((gender) => ({
      caption: gender === 'female' ? 'Feminine' : 'Masculine',
      look: { gender, body, wear: [demoShirt(variant), JEANS] },
      trace: demoShirt(variant),
    })),
  explain(pictures, { variant, body }) {
    const meshes = pictures.map((one) => fileName(partOf(one, demoShirt(variant)).geometry));
    return {
      verdict:
        body === 'Broad'
          ? 'The mod ships a looser refit for the feminine Broad body only, so the masculine V falls back to the base mesh.'
          : 'With no body mod, `{body}` is `base_body`, and both meshes exist.',
      details: meshes.map((mesh) => `\`${mesh}\``),
      tables: [
        ...pictures.map((one) => traceTable(one.shot.caption, one, CHAIN)),
        shirtNotes(pictures[1]),
      ],
      lines: [
        findPart('shirt', demoShirt(variant)),
        printed('shirt.geometry', partOf(pictures[1], demoShirt(variant)).geometry),
      ],
    };
  },
  async check([female, male], set) {
    await expect(partOf(female, demoShirt('sailor')).geometry).toMatch(/shirt_pwa_broad\.mesh$/);
    await expect(partOf(male, demoShirt('sailor')).geometry).toMatch(/shirt_pma_base_body\.mesh$/);
    await expect(codesOf(female.notes)).not.toContain('body-fallback');
    await expect(codesOf(male.notes)).toContain('body-fallback');
    const [candy] = await set({ variant: 'candy' });
    await expect(partOf(candy, demoShirt('candy')).meshAppearance).toBe('candy');
    await expect(shareOf(candy, 'teal')).toBeGreaterThan(0.02);
  },
});

/** Takes the place of the demo mod's own `.xl` file. */
function xlFile(isPatched: boolean): Mod {
  const patch = `resource:
  patch:
    demo\\meshes\\shirt_pwa_base_body.mesh:
      - demo\\meshes\\shirt_pwa_broad.mesh
`;
  const text = `factories: [demo\\factory.csv]\nplayer: { bodyTypes: [Broad] }\n${isPatched ? patch : ''}`;
  const path = 'archive/pc/mod/demo_shirt.archive.xl';
  return myMod(
    async () => [[path, encodeText(text)]],
    `const xl = new TextEncoder().encode(String.raw\`\n${text}\`);\nconst files = [['${path}', xl]];`,
  );
}

export const patches = defineRule({
  statement:
    'An `.xl` patch merges one resource into others as they load, with no file replaced. A refit can then ship as bare geometry and take every appearance and material from the base mesh.',
  basis: { source: 'ArchiveXL’s resource patches', file: 'mods that ship refits this way' },
  controls: { isPatched: onOff('Apply the patch', true), variant: variantControl },
  framing: ['torso'],
  shots: ({ isPatched, variant }) =>
    [false, isPatched].map((patched) => ({
      caption: patched ? 'With the patch' : 'Without the patch',
      look: { body: 'Broad', wear: [demoShirt(variant), JEANS] },
      mod: xlFile(patched),
      trace: demoShirt(variant),
    })),
  explain(pictures, { isPatched, variant }) {
    const isDrawn = (one: Picture): boolean => !!builtPart(one, demoShirt(variant))?.chunks.length;
    return {
      verdict: isPatched
        ? 'The refit has no appearances of its own. The patch gives it the base mesh’s, so all three variants work.'
        : 'With no patch the refit has no appearance, so no chunk has a material and the shirt is invisible.',
      details: pictures.map((one) =>
        isDrawn(one) ? `Drawn as \`${variant}\`` : 'The shirt is worn, and invisible',
      ),
      tables: [
        traceTable('The refit’s chain', pictures[1], ['mesh', 'mesh appearance', 'material']),
        shirtNotes(pictures[0]),
      ],
    };
  },
  async check([bare, patched]) {
    const shirt = demoShirt('sailor');
    await expect(partOf(bare, shirt).geometry).toBe(partOf(patched, shirt).geometry);
    await expect(builtPart(bare, shirt)?.chunks ?? []).toEqual([]);
    await expect(builtPart(patched, shirt)!.chunks[0].material.name).toBe('sailor@stripes');
    await expect(difference(bare, patched)).toBeGreaterThan(0.05);
  },
});
