// Each way in which the room could mislead: a figure that outlives its cause, a lost choice, a silent drop.
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { depotHash, readMesh } from '@v/formats';
import { readGlb, writeGlb } from '@v/formats/glb';
import { mountGame } from '@v/resolver';
import { SAMPLE_OUTFIT, SAMPLE_SAVE, sampleInstall, sampleMod } from '@v/sample';
import { sampleGameDir } from '@v/sample/node';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { hasBrowser } from '@v/test-support/browser';
import { corpusPath, hasCorpus } from '@v/test-support/corpus';
import { rar } from '@v/test-support/downloads';
import { copiesOf, sampleModFolder } from '@v/test-support/room';
import { tempFolder } from '@v/test-support/temp';
import { useStaticRoom } from './static-room.js';

const [SHIRT, JACKET] = SAMPLE_OUTFIT;
const TWEAKS = 'r6/tweaks/a.yaml';

async function meshOf(record, gender = 'female') {
  const game = await mountGame(sampleInstall());
  const { parts } = await game.plan({ gender, wear: [record] });
  const { geometry } = parts.find(({ owner }) => owner === record);
  return game.install.depot.find(depotHash(geometry)).read();
}

/** Writes the files, and gives the paths of the files and folders at their top. */
function onDisk(files) {
  const folder = tempFolder(files);
  return [...new Set(Object.keys(files).map((path) => join(folder, path.split('/')[0])))];
}

describe.skipIf(!hasBrowser)('the fitting room', () => {
  const suite = useStaticRoom({ draws: false });
  const { openRoom } = suite;
  const role = (kind, name) => suite.page.getByRole(kind, { name });
  const choose = (label, option) =>
    suite.page.getByLabel(label, { exact: true }).selectOption({ label: option });
  const sources = async (room) =>
    (await room.tab('Files')).getByRole('list', { name: 'Sources' }).innerText();
  async function tryTag(room, layer, tag) {
    await role('list', 'Clothes').getByRole('button', { name: layer }).click();
    await room.redrawn(() => choose('Try a tag', tag));
  }

  describe('figures', () => {
    test("of loose meshes are the pose's, and are marked old while it plays", async () => {
      const { room } = await openRoom({ wear: [], fit: 'off', looseOnly: true });
      const files = { 't1_shirt.mesh': await meshOf(SHIRT), 't0_under.mesh': await meshOf(JACKET) };
      await room.redrawn(() => room.drop(...onDisk(files)));
      const panel = await room.tab('Clipping');
      const figures = () =>
        room.settled().then(() => panel.getByRole('definition').allInnerTexts());
      const bound = await figures();
      await choose('Pose', 'Idle');
      expect(await figures()).not.toEqual(bound);
      expect(await panel.locator('.stale').count()).toBe(0);

      await role('button', 'Play').click();
      expect(await panel.innerText()).toContain('V is moving');
      expect(await panel.locator('.stale').count()).toBe(1);
      await role('button', 'Pause and measure').click();
      await room.settled();
      expect(await panel.locator('.stale').count()).toBe(0);
    });

    test('call the skin by its name, and give the reason for a clash', async () => {
      const { room } = await openRoom();
      await tryTag(room, /High boots/, 'None (0)');
      expect(await role('tabpanel', 'Layers').innerText()).toMatch(
        /cm² of High boots shows through Jeans\. \w/,
      );
      expect(await (await room.tab('Trace')).getByLabel('Part to trace').innerText()).toMatch(
        /^Skin ·/m,
      );
    });

    test("on Check's tab follow a mod that is dropped again, and its rows name their file", async () => {
      const { room } = await openRoom();
      const errors = role('tab', 'Check').locator('[data-tone=error]');
      const good = copiesOf(SHIRT, ['Items.Copy']);
      await room.redrawn(() => room.drop(...onDisk({ [`coat/${TWEAKS}`]: good })));
      expect(await errors.count()).toBe(0);
      await room.redrawn(() =>
        room.drop(...onDisk({ [`coat/${TWEAKS}`]: good, 'coat/r6/tweaks/b.yaml': 'a:\n\tb: [' })),
      );
      expect(await errors.innerText()).toBe('1');
      expect(await room.messages()).toContain('coat replaces the earlier one');
      expect(await (await room.tab('Check')).innerText()).toMatch(/Error\s+b\.yaml:\d/);
    });
  });

  describe('choices', () => {
    test('outlast a switch of gender, and Back undoes the last', async () => {
      const { page, room } = await openRoom();
      const skin = (await room.tab('Body')).getByLabel('Skin tone');
      const usual = await skin.inputValue();
      await room.redrawn(() => skin.selectOption({ index: 2 }));
      const chosen = await skin.inputValue();
      expect(chosen).not.toBe(usual);
      await room.redrawn(() => role('radio', 'Masculine').check());
      await room.redrawn(() => role('radio', 'Feminine').check());
      expect(await skin.inputValue()).toBe(chosen);
      await room.redrawn(() => page.goBack());
      expect(await role('radio', 'Masculine').isChecked()).toBe(true);
    });

    test('are what Save GLB saves: the moment of the clip, and a change that is still loading', async () => {
      const { page, room } = await openRoom({ wear: [], pose: 'idle', headOnly: true });
      const atStart = await room.download('Save GLB');
      await role('slider', 'Time in the clip').fill('2');
      expect((await room.download('Save GLB')).equals(atStart)).toBe(false);

      const saved = page.waitForEvent('download');
      await page.evaluate(() => {
        document.querySelector('[name=Gender]:not(:checked)').click();
        [...document.querySelectorAll('button')]
          .find((one) => one.innerText === 'Save GLB')
          .click();
      });
      const glb = Buffer.concat(await (await (await saved).createReadStream()).toArray());
      expect([
        /_p?ma_/.test(atStart.toString('latin1')),
        /_p?ma_/.test(glb.toString('latin1')),
      ]).toEqual([false, true]);
    });

    test('by a double click are of the row under the pointer', async () => {
      const { page, room } = await openRoom({ wear: [] });
      const row = page.getByTitle('Items.Jacket_black');
      const before = await row.boundingBox();
      await room.redrawn(() => row.dblclick());
      expect(await room.wearing().innerText()).toMatch(/^Open jacket, black/);
      expect(await row.boundingBox()).toEqual(before);
    });

    test('by keyboard keep the focus', async () => {
      const { page, room } = await openRoom();
      const focused = () =>
        page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.innerText);
      await role('list', 'Clothes').getByRole('button').last().click();
      await page.getByLabel('Try a tag').focus();
      await room.redrawn(() => page.keyboard.press('End'));
      expect(await focused()).toBe('Try a tag');
      await room.redrawn(() => role('button', 'Take all off').press('Enter'));
      expect(await focused()).toBe('Take all off');
    });

    test('that are what-ifs say so, and go with V to the other gender', async () => {
      const { room } = await openRoom();
      await tryTag(room, /T-shirt/, 'XLarge (2000)');
      const trace = await room.tab('Trace');
      expect(await trace.innerText()).toContain('What if: the tag XLarge');
      await room.redrawn(() => role('radio', 'Masculine').check());
      expect(await trace.innerText()).toContain('What if: the tag XLarge');
    });

    test('are in view in a narrow window', async () => {
      const { page, room } = await openRoom();
      await page.setViewportSize({ width: 420, height: 760 });
      await room.tab('Wardrobe');
      await page.getByLabel('Search items').fill('jeans');
      const matches = await role('listbox', 'Items').getByRole('option').all();
      for (const control of [
        ...matches.slice(0, 4),
        role('tab', 'Check'),
        role('button', 'Dark theme'),
      ]) {
        const isOnTop = (element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return element.contains(document.elementFromPoint(x + width - 4, y + height - 4));
        };
        expect(await control.evaluate(isOnTop)).toBe(true);
      }
      await page.getByLabel('Search items').clear();
    });
  });

  describe('a drop', () => {
    test("of a mod's zip replaces its folder, and says so", async () => {
      const { room } = await openRoom();
      await room.redrawn(() => room.drop(sampleModFolder('playsuit')));
      const zip = zipSync(Object.fromEntries(sampleMod('playsuit')));
      await room.redrawn(() => room.drop(...onDisk({ 'download.zip': zip })));
      expect(await room.messages()).toContain(
        'download.zip has the same files as playsuit, and replaces it',
      );
      expect(await sources(room)).not.toContain('playsuit');
      expect(await (await room.tab('Check')).innerText()).toContain('2 items');
    });

    test('lasts when its files are then moved', async () => {
      const { room } = await openRoom();
      const folder = sampleModFolder('playsuit');
      await room.redrawn(() => room.drop(folder));
      rmSync(folder, { recursive: true });
      await room.redrawn(() =>
        room.drop(...onDisk({ 'a.yaml': copiesOf(JACKET, ['Items.Copy']) })),
      );
      expect(await room.messages()).toBe('');
      expect(await role('list', 'Clothes').innerText()).toMatch(/Items.Copy.*playsuit/s);
    });

    test('of an empty folder or a cut archive gives the cause', async () => {
      const { room } = await openRoom();
      const [, archive] = [...sampleMod('playsuit')].find(([path]) => path.endsWith('.archive'));
      const [cut] = onDisk({ 'cut.archive': archive.subarray(0, 5000) });
      mkdirSync(join(cut, '../bare'));
      await room.redrawn(() => room.drop(cut, join(cut, '../bare')));
      expect(await room.messages()).toMatch(
        /bare: the folder is empty.*cut\.archive.*(ends|past|cut short|truncated)/s,
      );
      expect(await sources(room)).not.toContain('cut.archive');
    });

    test('of meshes loads all, with one name twice and a stray tweak file', async () => {
      const { room } = await openRoom({ wear: [] });
      const files = {
        'work/a/t1_top.mesh': await meshOf(SHIRT),
        'work/b/t1_top.mesh': await meshOf(JACKET),
        'work/notes.yaml': 'a: 1',
      };
      await room.redrawn(() => room.drop(...onDisk(files)));
      expect(await role('list', 'Clothes').getByRole('listitem').count()).toBe(2);
      expect(await room.messages()).toMatch(
        /Two files are named t1_top.mesh.*notes.yaml is left out/s,
      );
    });

    test('of a masculine mesh is worn by a masculine V', async () => {
      const { room } = await openRoom({ wear: [] });
      const files = { 't2_coat.mesh': await meshOf(JACKET, 'male') };
      await room.redrawn(() => room.drop(...onDisk(files)));
      expect(await role('radio', 'Masculine').isChecked()).toBe(true);
      await room.redrawn(() => role('radio', 'Feminine').check());
      expect(await (await room.tab('Notes')).innerText()).toMatch(/masculine/);
    });

    test("of a save and a mod has the save's V wear the mod", async () => {
      const { room } = await openRoom();
      const save = join(await sampleGameDir(), SAMPLE_SAVE);
      await room.redrawn(() => room.drop(sampleModFolder('playsuit'), save));
      expect(await role('list', 'Clothes').innerText()).toContain('playsuit');
      expect(await sources(room)).toContain('sav.dat');
    });

    test('of a rar with options waits for a choice, which can be changed', async () => {
      const { room } = await openRoom();
      const options = ['Red', 'Blue'].map((name) => [
        `${name}/${TWEAKS}`,
        copiesOf(JACKET, [`Items.${name}`]),
      ]);
      await room.redrawn(() =>
        room.drop(...onDisk({ 'coat.rar': rar(Object.fromEntries(options)) })),
      );
      expect(await sources(room)).toContain('Choose an option');
      await room.redrawn(() => role('switch', 'Red').click());
      expect(await role('list', 'Clothes').innerText()).toContain('Items.Red');
      await room.redrawn(() => role('switch', 'Red').click());
      await room.redrawn(() => role('switch', 'Blue').click());
      expect(await role('list', 'Clothes').innerText()).toContain('Items.Blue');
    });

    test.skipIf(!hasCorpus)(
      'of a real project is worn, with its variants, its refits and one note on the sample',
      async () => {
        const { page, room } = await openRoom();
        await room.redrawn(() => room.drop(corpusPath('bjbutcher-b4_streetpunkJacket/source')));
        expect(await room.wearing().innerText()).not.toContain('Open jacket');
        await page.getByLabel('Search items').fill('decal');
        const rows = await role('listbox', 'Items').getByRole('option').allInnerTexts();
        expect(new Set(rows).size).toBeGreaterThan(10);
        expect(new Set(rows).size).toBe(rows.length);
        await page.getByLabel('Search items').clear();
        expect(await (await room.tab('Body')).getByLabel('Body mod').innerText()).toMatch(/ebb/i);
        const notes = await (await room.tab('Notes')).innerText();
        expect(notes).toContain('The sample stands in');
        expect(notes).not.toMatch(/does not exist/);
      },
    );
  });

  describe('making', () => {
    const clipping = async (name) =>
      parseFloat(
        await suite.page.locator('figcaption', { hasText: name }).locator('span').innerText(),
      );

    test('a refit shows it beside the original, and its download is worn on that body', async () => {
      const { page, room } = await openRoom();
      await room.redrawn(() =>
        room.drop(sampleModFolder('playsuit'), sampleModFolder('curvy_body')),
      );
      await room.redrawn(() => role('button', 'Make the refit').click());
      expect(await clipping('Refit')).toBeLessThan((await clipping('Original')) / 10);

      const zip = await room.download('Download the add-on');
      expect(Object.keys(unzipSync(zip)).join()).toMatch(/archive\/pc\/mod\/.*curvy.*\.archive/);
      await room.redrawn(() => room.drop(...onDisk({ 'add-on.zip': zip })));
      expect(await page.locator('figcaption').count()).toBe(0);
      await room.tab('Layers');
      await role('list', 'Clothes')
        .getByRole('button', { name: /playsuit/ })
        .click();
      expect(await (await room.tab('Trace')).innerText()).toMatch(/playsuit_pwa_curvy\w*\.mesh/);
    });

    test.skipIf(!hasCorpus)(
      "a real mod's refit for a loose body is shown on that body alone",
      async () => {
        const { page, room } = await openRoom();
        const bodies = ['game_female.glb', 'game_big.glb'];
        const paths = bodies.map((name) => corpusPath(`../corpus-refit/bodies/${name}`));
        await room.redrawn(() =>
          room.drop(corpusPath('bjbutcher-b4_streetpunkJacket/source'), ...paths),
        );
        await (await room.tab('Make')).getByRole('radio', { name: 'Refit' }).check();
        expect(await role('button', 'Make the refit').isDisabled()).toBe(true);
        await choose('Made for', bodies[0]);
        await choose('New body', bodies[1]);
        await page.getByLabel('Its tag').fill('big');
        await room.redrawn(() => role('button', 'Make the refit').click());
        expect(await clipping('Refit')).toBeLessThan((await clipping('Original')) / 10);
      },
    );

    test.each([
      ['Support', 'Add support keys', ({ garment }) => garment?.offsets.some(Boolean)],
      ['Weights', 'Add weights', ({ skin }) => skin?.weights.some(Boolean)],
    ])('%s gives a bare GLB what it lacks', async (job, action, hasIt) => {
      const { room } = await openRoom({ wear: [] });
      const mesh = readMesh(await meshOf(SHIRT));
      const chunks = mesh.chunks.map((chunk) => ({
        ...chunk,
        garment: undefined,
        skin: undefined,
      }));
      const bare = await writeGlb([
        {
          name: 'top',
          mesh: { ...mesh, chunks, jointNames: [], inverseBindMatrices: new Float32Array() },
        },
      ]);
      const has = async (glb) => (await readGlb(glb)).chunks.some(hasIt);
      expect(await has(bare)).toBe(false);
      await room.redrawn(() => room.drop(...onDisk({ 't1_top.glb': bare })));
      await (await room.tab('Make')).getByRole('radio', { name: job }).check();
      await choose('Made for', 'Feminine mannequin');
      await room.redrawn(() => role('button', action).click());
      expect(await has(new Uint8Array(await room.download('Download the file')))).toBe(true);
    });
  });
});
