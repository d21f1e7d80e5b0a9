import { partsToDraw } from '@v/body-plan';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { memoryFolder, mountGame } from '../src/index.js';
import { fileMap } from '@v/test-support/install-fixtures';
import { RESOURCES, tinyGameFiles } from '@v/test-support/tiny-game';

it('plans, loads and explains whichever one file is damaged, and keeps V covered', async () => {
  const game = fileMap(tinyGameFiles());
  const damage = fc.record({
    path: fc.constantFrom(...Object.keys(RESOURCES)),
    edits: fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 6 }),
    cut: fc.option(fc.nat(), { freq: 2 }),
  });
  const property = fc.asyncProperty(damage, async ({ path, edits, cut }) => {
    const bytes = RESOURCES[path].slice(
      0,
      cut === null ? undefined : 1 + (cut % RESOURCES[path].length),
    );
    for (const [at, value] of edits) bytes[at % bytes.length] = value;
    const files = {
      [`source/archive/${path}`]: bytes,
      'source/resources/a.xl': 'resource: { scope: { player_customization.app: base\\long.app } }',
    };
    const damaged = await mountGame({ game, mods: [memoryFolder('project', fileMap(files))] });
    const plan = await damaged.plan({ wear: ['Items.Shirt', 'Items.Jacket'] });
    const { parts } = partsToDraw(plan, (await damaged.load(plan)).lost.keys());
    const roles = parts.map(({ censor }) => censor);
    expect(roles.includes('covered') && !roles.includes('cover')).toBe(false);
    await damaged.explain('Items.Shirt');
    await damaged.listOptions();
  });
  await fc.assert(property, { numRuns: 150 });
});
