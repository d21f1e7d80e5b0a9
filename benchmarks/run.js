// Runs every benchmark, or those whose names contain an argument, each in a process of its own.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';

const wanted = process.argv.slice(2);
const files = readdirSync(import.meta.dirname).filter(
  (file) =>
    file.endsWith('.bench.ts') && (!wanted.length || wanted.some((name) => file.includes(name))),
);

console.log(
  `Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}, ${process.arch}`,
);
for (const file of files) {
  console.log(`\n${file.replace('.bench.ts', '')}`);
  const args = ['--import', 'tsx', join(import.meta.dirname, file)];
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
