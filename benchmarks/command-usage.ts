import { spawnSync } from 'node:child_process';
import { vbodyBin } from '@v/test-support/vbody';

const PRINT_USAGE = new URL('install/print-usage.js', import.meta.url).href;
const RUNS = 3;

function usage(args) {
  const command = ['--import', PRINT_USAGE, vbodyBin, ...args, '--json'];
  const { status, stderr } = spawnSync(process.execPath, command, {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status > 1) throw new Error(stderr);
  return JSON.parse(stderr.split('\n').at(-1));
}

/** The least CPU time and peak memory of each command, run in turns. */
export function leastUsage(...commands) {
  const runs = Array.from({ length: RUNS }, () => commands.map(usage));
  const least = (at, key) => Math.min(...runs.map((run) => run[at][key]));
  return commands.map((_, at) => ({ ms: least(at, 'ms'), megabytes: least(at, 'megabytes') }));
}
