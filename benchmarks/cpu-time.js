/** The least processor time of `runs` calls, in ms, on all threads. The fit's baseline reports the same. */
export function leastCpuMs(work, runs) {
  let least = Infinity;
  for (let run = 0; run < runs; run++) {
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    least = Math.min(least, (user + system) / 1e3);
  }
  return least;
}
