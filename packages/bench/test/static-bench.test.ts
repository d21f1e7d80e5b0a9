import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE_OUTFIT } from '@v/sample';
import { sampleGameDir } from '@v/sample/node';
import { unzipSync, zipSync } from 'fflate';
import { validateBytes } from 'gltf-validator';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hasBrowser } from '@v/test-support/browser';
import { corpusFile, corpusFiles, corpusPath, hasCorpus } from '@v/test-support/corpus';
import { sevenZip } from '@v/test-support/downloads';
import { copiesOf, roomIn, sampleModFolder } from '@v/test-support/room';
import { tempFolder } from '@v/test-support/temp';
import { LICENSES_FILE } from '../../../scripts/licenses/license-texts.js';
import { PATIENT, useStaticRoom } from './static-room.js';

describe.skipIf(!hasBrowser)('the static bench', () => {
  const { openRoom } = useStaticRoom();

  test.skipIf(!hasCorpus)("does a modder's job on a real packed mod", async () => {
    const { page, room } = await openRoom({ wear: [] });
    const bare = await room.picture();
    await room.redrawn(() => room.drop(corpusPath('bjbutcher-b4_luxCrystals/packed')));
    const items = page.getByRole('listbox', { name: 'Items' }).getByRole('option');
    expect(await items.count()).toBe(9);
    const first = await room.picture();
    expect(first.equals(bare)).toBe(false);

    await room.redrawn(() => page.getByTitle('Items.b4_luxcrystals_gold').click());
    expect(await room.wearing().getByRole('listitem').count()).toBe(1);
    expect((await room.picture()).equals(first)).toBe(false);
    await room.wearing().getByRole('button').first().click();
    const trace = await room.tab('Trace');
    expect(await trace.textContent()).toContain('b4_luxcrystals_pwa_base_body.mesh');

    await room.redrawn(() => page.getByRole('radio', { name: 'Masculine' }).check());
    const links = await trace.getByRole('list', { name: 'Trace' }).textContent();
    for (const link of ['factory.csv', 'root.ent', '.app', 'pma_base_body.mesh', 'gold']) {
      expect(links).toContain(link);
    }
    expect(links).toContain('b4_luxCrystals.archive');

    const findings = await (await room.tab('Check')).textContent();
    expect(findings).toMatch(/9 items.*icon/s);

    const glb = await room.download('Save GLB');
    expect((await validateBytes(new Uint8Array(glb))).issues.numErrors).toBe(0);
    expect(glb.includes('b4_luxcrystals')).toBe(true);
    const png = await room.download('Save PNG');
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(20)]).toEqual(['PNG', 2000]);
  });

  test('each view changes the picture, and a click on V traces the part under it', async () => {
    const { page, room } = await openRoom();
    await page.locator('v-stage').click();
    const trace = page.getByRole('list', { name: 'Trace' });
    expect(await trace.textContent()).toMatch(/\.mesh|\.morphtarget/);
    await page.keyboard.press('Escape');

    const seen = [await room.picture()];
    for (const change of [
      () => page.keyboard.press('2'),
      () => page.keyboard.press('3'),
      () => page.getByLabel('Pose').selectOption({ label: 'Idle' }),
      () => page.getByRole('slider', { name: 'Explode' }).fill('1'),
      () => page.getByLabel('Cross-section').selectOption({ label: 'Side cut' }),
    ]) {
      await change();
      await room.settled();
      await expect
        .poll(async () => (await room.picture()).equals(seen.at(-1)), PATIENT)
        .toBe(false);
      seen.push(await room.picture());
    }
  });

  test("makes a mod's icons, from pictures that the page draws", async () => {
    const { page, room } = await openRoom();
    await room.redrawn(() => room.drop(sampleModFolder('playsuit')));
    const panel = await room.tab('Make');
    await panel.getByRole('radio', { name: 'Icons' }).check();
    await panel.getByRole('button', { name: 'Make the icons' }).click();
    const files = unzipSync(await room.download('Download the add-on'));
    const pngs = Object.keys(files).filter((path) => /^icons.playsuit.*png$/.test(path));
    const shown = panel.getByRole('list', { name: 'Icons' }).getByRole('img');
    expect(await shown.evaluateAll((all) => all.map((one) => one.naturalWidth))).toEqual(
      pngs.map(() => 160),
    );
    expect(new Set(pngs.map((path) => String(files[path]))).size).toBeGreaterThan(1);
    expect(Object.keys(files).join()).toMatch(/archive.pc.mod.*\.archive/);
    expect(await page.locator('canvas').count()).toBe(1);
  });
});

describe.skipIf(!hasBrowser)('the static bench, without WebGL', () => {
  const suite = useStaticRoom({ draws: false });
  const { openRoom } = suite;

  test('opens on the fitting room, and keeps its state in the address', async () => {
    const { context, bench } = suite;
    const [page, shared] = [await context.newPage(), await context.newPage()];
    onTestFinished(() => Promise.all([page.close(), shared.close()]));
    await page.goto(bench.url);
    const frame = page.frameLocator('#storybook-preview-iframe');
    const room = roomIn(frame);
    await room.settled();
    expect(await room.wearing().getByRole('listitem').count()).toBe(SAMPLE_OUTFIT.length);

    await room.tab('Body');
    await room.redrawn(() => frame.getByRole('switch', { name: 'Uncensored' }).check());
    await room.redrawn(() => frame.getByRole('radio', { name: 'Masculine' }).check());
    await page.waitForURL(/gender=male/);
    expect(page.url()).not.toMatch(/censor/i);

    await shared.goto(bench.roomUrl + new URL(page.url()).hash);
    await roomIn(shared).settled();
    await roomIn(shared).tab('Body');
    expect(await shared.getByRole('radio', { name: 'Masculine' }).isChecked()).toBe(true);
    expect(await shared.getByRole('switch', { name: 'Uncensored' }).isChecked()).toBe(false);
  });

  test('ships the licences of its scripts, its workers and its typefaces', async () => {
    const page = await (await fetch(suite.bench.url + LICENSES_FILE)).text();
    for (const title of ['three@', 'ooz-wasm@', 'libarchive 3', 'storybook@', 'react-dom']) {
      expect(page).toContain(`\n${title}`);
    }
    expect(page).toMatch(/The Inter Project Authors.*The Nunito Sans Project Authors/s);
  });

  test.skipIf(!hasCorpus)(
    'takes a zip, a 7z, a save and a loose mesh, and names what it cannot take',
    async () => {
      const packed = corpusFiles(/luxCrystals\/packed\//).map((path) => [
        path.split('/packed/')[1],
        readFileSync(path),
      ]);
      const folder = tempFolder({
        'lux.zip': zipSync(Object.fromEntries(packed)),
        'copy.7z': sevenZip({ 'r6/tweaks/a.yaml': copiesOf(SAMPLE_OUTFIT[0], ['Items.Copy']) }),
        'half.mesh': 'CR2W',
        'notes.txt': '',
      });
      const { page, room } = await openRoom();
      const mesh = corpusFile(/luxCrystals\/source\/archive\/.*pwa_elegy\.mesh$/);
      const [save] = corpusFiles(/sav\.dat$/);
      const files = ['lux.zip', 'copy.7z', 'half.mesh', 'notes.txt'].map((name) =>
        join(folder, name),
      );
      await room.redrawn(() => room.drop(...files, mesh, save));

      expect(await room.messages()).toMatch(/notes\.txt: expected.*half\.mesh: /s);
      const sources = (await room.tab('Files')).getByRole('list', { name: 'Sources' });
      expect(await sources.textContent()).toMatch(/lux\.zip.*9 items.*sav\.dat.*pwa_elegy\.mesh/s);
      expect(await sources.textContent()).toMatch(/copy\.7z\s+Mod · 1 item/);
      expect(await (await room.tab('Layers')).textContent()).toContain('pwa_elegy');
      await room.redrawn(() => page.getByRole('button', { name: /Remove .*elegy/ }).click());
      expect(await (await room.tab('Layers')).textContent()).not.toContain('pwa_elegy');
    },
  );

  test('takes a game folder in place of the sample, with the mods installed in it', async () => {
    const folder = tempFolder({
      'Cyberpunk 2077/r6/tweaks/own.yaml': copiesOf(SAMPLE_OUTFIT[0], ['Items.Installed']),
    });
    const game = join(folder, 'Cyberpunk 2077');
    cpSync(await sampleGameDir(), game, { recursive: true });
    const { page, room } = await openRoom();
    await room.redrawn(() => room.drop(game));
    const sources = (await room.tab('Files')).getByRole('list', { name: 'Sources' });
    expect(await sources.getByRole('listitem').allInnerTexts()).toEqual([
      expect.stringMatching(/^Cyberpunk 2077\s+Game/),
    ]);
    await room.tab('Wardrobe');
    await room.redrawn(() => page.getByTitle('Items.Installed').click());
    expect(await (await room.tab('Layers')).textContent()).toContain('Items.Installed');
  });

  test('shows markup in names as text', async () => {
    const label = 'Items.<img src=x onerror="document.title=`hit`"><b>bold</b>';
    const mod = "<i onclick='x'>mod";
    const { page, room } = await openRoom();
    // No file on Windows can have such a name, so it is made in the page.
    const dataTransfer = await page.evaluateHandle(
      ([text, name]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [copiesOf(SAMPLE_OUTFIT[0], [label]), `${mod}.yaml`],
    );
    await room.redrawn(() => room.root.dispatchEvent('drop', { dataTransfer }));
    expect(await page.getByRole('option', { name: label }).first().textContent()).toContain(mod);
    await room.wearing().getByText(label, { exact: true }).click();
    for (const tab of ['Trace', 'Layers', 'Notes', 'Files', 'Wardrobe']) {
      const text = await (await room.tab(tab)).textContent();
      if (tab === 'Trace' || tab === 'Layers') expect(text).toContain(label);
      expect(await room.root.locator('img, b, i').count()).toBe(0);
    }
  });

  test('lists, searches and wears among 20,000 items by keyboard', async () => {
    const labels = Array.from(
      { length: 20_000 },
      (_, at) => `Items.Côte ${String(at).padStart(5, '0')}`,
    );
    const folder = tempFolder({ 'r6/tweaks/many.yaml': copiesOf(SAMPLE_OUTFIT[0], labels) });
    const { page, room } = await openRoom();
    await room.redrawn(() => room.drop(folder));
    const list = page.getByRole('listbox', { name: 'Items' });
    const options = list.getByRole('option');
    expect(await options.first().getAttribute('aria-setsize')).toBe('20000');
    expect(await options.count()).toBeLessThan(40);
    await list.evaluate((element) => element.scrollTo(0, element.scrollHeight));
    await list.getByText('Côte 19999').waitFor();

    await page.keyboard.press('/');
    await page.keyboard.type('COTE 1234');
    expect(await options.count()).toBe(12);
    await page.keyboard.press('ArrowDown');
    await room.redrawn(() => page.keyboard.press('Enter'));
    expect(await room.wearing().textContent()).toContain('Côte 11234');
    await page.getByLabel('Search items').clear();
  });

  test('a what-if reorders the stack, and the clipping figures follow the fit', async () => {
    const { page, room } = await openRoom();
    const clothes = page.getByRole('list', { name: 'Clothes' }).getByRole('listitem');
    const innermost = await clothes.last().locator('.two-lines span').textContent();
    await clothes.last().getByRole('button').click();
    await room.redrawn(() => page.getByLabel('Try a tag').selectOption({ label: 'XLarge (2000)' }));
    expect(await clothes.first().textContent()).toContain(innermost);
    await room.redrawn(() => page.getByRole('button', { name: 'Undo what-ifs' }).click());

    const panel = await room.tab('Clipping');
    const visible = async () =>
      parseFloat(await panel.getByRole('definition').first().textContent());
    const supported = await visible();
    await room.redrawn(() => page.getByRole('radio', { name: 'Off' }).check());
    expect(await visible()).toBeGreaterThan(supported);
  });
});
