// Mutation-fuzzes every parser. A case must give data or a FormatError, within the caps below.
//   npm run fuzz -- [--cases 3000000] [--from 0] [--only mesh,glb]
// A finding names its target and case, and `--only TARGET --from CASE --cases 1` repeats it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const HEAP_MIB = 512;
const CASE_CPU_MS = 1000;
/** Wall time, so it is generous: a busy machine must not look like a hang. */
const HANG_MS = 600_000;

/** Formats whose cases cost ten times as much, mostly in other people's code, get fewer turns. */
const TURNS = { kark: 1, edit: 2, zip: 2, glb: 2, archive: 4, xl: 6, yaml: 6, tweak: 6 };
const USUAL_TURNS = 12;

const text = { type: 'string' };
const { values } = parseArgs({ options: { cases: text, from: text, only: text, progress: text } });
const from = Number(values.from ?? 0);
const end = from + Number(values.cases ?? 3_000_000);

/** Runs the cases, and notes each one's number in a file that outlives a crash. */
async function work() {
  const { caseBytes, fuzzTargets, judge } = await import('@v/test-support/fuzz/targets');
  const targets = (await fuzzTargets({ real: true })).filter(
    ({ name }) => values.only?.split(',').includes(name) ?? true,
  );
  const tally = Object.fromEntries(
    targets.map(({ name }) => [name, { data: 0, refused: 0, faults: 0, worstMs: 0 }]),
  );
  const turns = targets.flatMap((target) => Array(TURNS[target.name] ?? USUAL_TURNS).fill(target));
  const progress = openSync(values.progress, 'r+');
  const told = new Set();
  for (let number = from; number < end; number++) {
    const target = turns[number % turns.length];
    const row = tally[target.name];
    const bytes = caseBytes(target, number);
    writeSync(progress, `${number} ${target.name}`.padEnd(40), 0);
    const start = process.cpuUsage();
    try {
      const outcome = await judge(target, bytes);
      const ms = process.cpuUsage(start).user / 1000;
      row.worstMs = Math.max(row.worstMs, Math.round(ms));
      if (ms > CASE_CPU_MS) throw new Error(`too slow: ${bytes.length} bytes took ${ms} ms`);
      row[outcome]++;
    } catch (error) {
      row.faults++;
      process.exitCode = 2;
      const where = String(error.stack).split('\n').slice(0, 4).join('\n');
      const kind = target.name + where.replace(/\d+/g, '');
      if (told.size < told.add(kind).size) console.log(`${target.name}, case ${number}: ${where}`);
    }
  }
  console.table(tally);
  console.log(`${end - from} cases; peak memory ${process.resourceUsage().maxRSS >> 10} MiB`);
  writeSync(progress, `${end} done`.padEnd(40), 0);
}

/** Runs `work` in a capped process, and starts it again after a case that kills or hangs it. */
async function supervise() {
  const folder = mkdtempSync(join(tmpdir(), 'v-fuzz-'));
  const progress = join(folder, 'progress');
  const current = () => readFileSync(progress, 'utf8').trim();
  for (let next = from; next < end;) {
    writeFileSync(progress, `${end} start-up`);
    const flags = Object.entries({ ...values, from: next, cases: end - next, progress });
    const args = [`--max-old-space-size=${HEAP_MIB}`, ...process.execArgv, import.meta.filename];
    const child = spawn(
      process.execPath,
      [...args, ...flags.map(([name, value]) => `--${name}=${value}`)],
      {
        stdio: 'inherit',
      },
    );
    let seen;
    const watchdog = setInterval(
      () => seen === (seen = current()) && child.kill('SIGKILL'),
      HANG_MS,
    );
    const [status] = await once(child, 'exit');
    clearInterval(watchdog);
    const [number, target] = current().split(' ');
    if (target !== 'done') console.log(`${target}, case ${number}: crashed or hung`);
    if (status !== 0) process.exitCode = 1;
    next = Number(number) + 1;
  }
  rmSync(folder, { recursive: true });
}

await (values.progress ? work() : supervise());
