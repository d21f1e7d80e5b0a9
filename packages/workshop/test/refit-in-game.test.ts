import { memoryFolder, mountGame } from '@v/resolver';
import { sampleInstall, sampleMod } from '@v/sample';
import { refit } from '@v/workshop';
import { expect, test } from 'vitest';

const sample = sampleInstall();
const [input, body] = ['playsuit', 'curvy_body'].map((name) => memoryFolder(name, sampleMod(name)));

test("an installed body mod is found by its tag, and the source is still the game's own body", async () => {
  const sources = { ...sample, overlays: [{ name: 'body', folder: body }] };
  const { files, meshes, notes } = await refit({ input, to: [{ body: 'Curvy' }], sources });
  const [{ path, clipping }] = meshes;
  expect(clipping.before).toBeGreaterThan(100);
  expect(clipping.after).toBeLessThan(clipping.original + 2);
  expect(notes.map(({ code }) => code)).toEqual(['permission']);

  const game = await mountGame({ ...sources, mods: [input, memoryFolder('add-on', files)] });
  const plan = await game.plan({ wear: ['Items.playsuit_teal'], body: 'curvy' });
  expect(plan.parts.map(({ geometry }) => geometry)).toContain(path);
  expect(plan.notes).toEqual([]);
});

test("a tag that is not installed, or a mod that leaves V's skin alone, is no body", async () => {
  for (const wrong of ['curvy', input]) {
    await expect(refit({ input, to: [{ body: wrong }], sources: sample })).rejects.toMatchObject({
      code: 'no-body',
    });
  }
});
