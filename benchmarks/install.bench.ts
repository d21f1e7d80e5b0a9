// Opening a game with a thousand mods, and with ten thousand. The disk cache is warm.
import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decompress } from '@v/formats/kraken';
import { mountInstall } from '@v/resolver';
import { diskEntry, openGame } from '@v/resolver/node';
import { CHANGED, largeInstall, WORN } from './install/large-install.js';
import { leastMs, report, sideBySide } from './measure.js';

const ARCHIVE_FOLDERS = ['archive/pc/content', 'archive/pc/mod'];

/** The floor: each archive's header and index, read and thrown away. */
function readIndexes(game) {
  const header = Buffer.alloc(20);
  for (const folder of ARCHIVE_FOLDERS.map((path) => join(game, path))) {
    for (const name of readdirSync(folder).filter((one) => one.endsWith('.archive'))) {
      const file = openSync(join(folder, name), 'r');
      readSync(file, header, 0, header.length, 0);
      const index = Buffer.allocUnsafeSlow(header.readUInt32LE(16));
      readSync(file, index, 0, index.length, header.readUInt32LE(8));
      closeSync(file);
    }
  }
}

/** The game with nothing but its archives, so that mounting it does only the same job. */
const archivesOnly = (folder) => ({
  ...folder,
  list: async () =>
    (await folder.list())
      .filter(({ name }) => /^(archive|pc|content|mod)$|\.archive$/.test(name))
      .map((entry) => (entry.kind === 'folder' ? archivesOnly(entry) : entry)),
});

function coldPlan(folder, runs) {
  const args = [
    join(import.meta.dirname, 'install/cold-plan.js'),
    JSON.stringify({ folder, worn: WORN, changed: CHANGED }),
  ];
  const results = Array.from({ length: runs }, () =>
    JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })),
  );
  const all = (key) => results.map((result) => result[key]);
  return {
    coldMs: Math.min(...all('coldMs')),
    replanMs: Math.min(...all('replanMs')),
    megabytes: Math.max(...all('megabytes')),
  };
}

/** The peak memory of one `vbody` command, in MiB. */
function peakOf(command, game) {
  const onExit = 'process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
  const vbody = join(import.meta.dirname, '../packages/cli/dist/vbody.cjs');
  const args = ['--import', `data:text/javascript,${onExit}`, vbody, command, '--game', game];
  const run = spawnSync(process.execPath, args, {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (run.status !== 0) throw new Error(run.stderr);
  return Number(run.stderr) / 1024;
}

const folder = await largeInstall(1);
const game = await openGame({ game: folder, decompress });
const { depot, tweakFiles, xlFiles, found } = game.install;
const entries = depot.containers.reduce((sum, container) => sum + container.fileCount, 0);
const factories = xlFiles.flatMap(({ xl }) => xl.factories).length;
console.log(
  `${depot.containers.length} archives, ${entries} entries, ${factories} factories, ${tweakFiles.length} tweak files,`,
  `a TweakDB of ${Math.round(statSync(found.tweakDb).size / 1e6)} MB`,
);

const indexes = await sideBySide(
  () => mountInstall({ game: archivesOnly(diskEntry(folder)) }),
  () => readIndexes(folder),
);
report({
  name: 'archive indexes ready for lookup',
  ...indexes,
  peerName: 'reading their bytes',
  bar: 3,
});

const one = coldPlan(folder, 5);
report({ name: 'V in 12 mod items, from a cold process', ours: one.coldMs, bar: 1500 });
report({ name: '  its peak memory', ours: one.megabytes, unit: 'MB', bar: 400 });
report({ name: '  planned again with one item changed', ours: one.replanMs, bar: 20 });

await game.plan({ wear: WORN });
const reopened = await leastMs(async () => (await game.reopen()).plan({ wear: WORN }), 5);
report({ name: 'reopened and planned again, as after a file is saved', ours: reopened, bar: 1000 });

const ten = coldPlan(await largeInstall(10), 2);
const against = { peerName: 'a tenth of the mods', bar: 10 };
report({
  name: 'ten times the mods, from a cold process',
  ours: ten.coldMs,
  peer: one.coldMs,
  ...against,
});
report({
  name: '  its peak memory',
  ours: ten.megabytes,
  unit: 'MB',
  peer: one.megabytes,
  ...against,
});
report({
  name: '  planned again with one item changed',
  ours: ten.replanMs,
  peer: one.replanMs,
  ...against,
});
for (const command of ['list', 'doctor']) {
  const ours = peakOf(command, await largeInstall(10));
  report({ name: `  the peak memory of vbody ${command}`, ours, unit: 'MiB', bar: 1024 });
}
