// Preloaded into a command, to print what it cost as the last line of its standard error.
process.on('exit', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const ms = (userCPUTime + systemCPUTime) / 1000;
  process.stderr.write(`\n${JSON.stringify({ ms, megabytes: maxRSS / 1000 })}`);
});
