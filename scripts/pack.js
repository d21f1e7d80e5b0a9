// Packs the published packages, and no private one, into `tarballs/` or the folder given.
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { listPublished, root, run } from './workspace.js';

const destination = resolve(process.argv[2] ?? join(root, 'tarballs'));
mkdirSync(destination, { recursive: true });
for (const { name, folder } of listPublished()) {
  const tarball = join(destination, `v-${name}.tgz`);
  await run(`pnpm pack --out "${tarball}"`, { cwd: folder });
  console.log(tarball);
}
