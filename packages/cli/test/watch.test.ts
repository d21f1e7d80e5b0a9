import { cpSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '@v/test-support/temp';
import { createWatcher } from '../src/host/watch.js';

function watching(...paths) {
  const changed = vi.fn();
  const watcher = createWatcher(changed, (error) => {
    throw error;
  });
  onTestFinished(watcher.close);
  watcher.set(paths);
  async function expectNoticed(change) {
    changed.mockClear();
    change();
    await vi.waitFor(() => expect(changed).toHaveBeenCalled(), { timeout: 20_000 });
    // Lets the change's last events pass, so that they are not taken for the next one's.
    await sleep(150);
  }
  return { changed, expectNoticed };
}

test('a file is followed through saves by renaming, and its neighbours are not', async () => {
  const folder = tempFolder({ 'a.mesh': '1' });
  const file = join(folder, 'a.mesh');
  const { changed, expectNoticed } = watching(file);
  writeFileSync(`${file}.tmp`, '2');
  await sleep(200);
  expect(changed).not.toHaveBeenCalled();
  await expectNoticed(() => renameSync(`${file}.tmp`, file));
  await expectNoticed(() => writeFileSync(file, '3'));
});

test('a folder is followed into new subfolders, and after it is wiped and packed again', async () => {
  const packed = join(tempFolder({ 'mod/packed/a.xl': '' }), 'mod', 'packed');
  const { changed, expectNoticed } = watching(packed);
  expect(changed).not.toHaveBeenCalled();
  await expectNoticed(() => mkdirSync(join(packed, 'r6/tweaks'), { recursive: true }));
  await expectNoticed(() => writeFileSync(join(packed, 'r6/tweaks/a.yaml'), ''));
  await expectNoticed(() => rmSync(join(packed, '..'), { recursive: true }));
  await expectNoticed(() => mkdirSync(join(packed, 'r6/tweaks'), { recursive: true }));
  await expectNoticed(() => writeFileSync(join(packed, 'r6/tweaks/a.yaml'), ''));
});

test('a folder is followed when one far above it is moved away and copied back', async () => {
  const project = join(tempFolder({ 'mod/source/archive/a.mesh': '' }), 'mod');
  const { expectNoticed } = watching(join(project, 'source/archive'));
  await expectNoticed(() => renameSync(project, `${project}.old`));
  await expectNoticed(() => cpSync(`${project}.old`, project, { recursive: true }));
  await expectNoticed(() => writeFileSync(join(project, 'source/archive/a.mesh'), '2'));
});
