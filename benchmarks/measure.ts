/** The least wall time of `runs` calls, in ms. The least is the run that others disturbed least. */
export async function leastMs(work, runs = 7) {
  let least = Infinity;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    least = Math.min(least, performance.now() - start);
  }
  return least;
}

/** Times two pieces of work in turns, so that both meet the same load. */
export async function sideBySide(ours, peer, runs = 7) {
  const least = { ours: Infinity, peer: Infinity };
  for (let run = 0; run < runs; run++) {
    least.ours = Math.min(least.ours, await leastMs(ours, 1));
    least.peer = Math.min(least.peer, await leastMs(peer, 1));
  }
  return least;
}

const round = (value) => String(Number(value.toPrecision(3)));

/**
 * Prints one result. `bar` is the most allowed: of the ratio when there is a `peer`, else of
 * `ours`.
 */
export function report({ name, ours, unit = 'ms', peer, peerName, bar }) {
  const judged = peer === undefined ? ours : ours / peer;
  const cells = [name.padEnd(58), `${round(ours)} ${unit}`.padStart(12)];
  if (peer !== undefined) cells.push(`${round(judged)}× ${peerName} (${round(peer)} ${unit})`);
  if (bar !== undefined) cells.push(`[bar ${bar}: ${judged <= bar ? 'met' : 'MISSED'}]`);
  console.log(cells.join('  '));
}
