packages:
  - packages/*
  - test-support
allowBuilds:
  esbuild: false
# Lets benchmarks and doc examples import the packages. The root cannot depend on them, because
# npm, which installs it from git, rejects `workspace:*`.
publicHoistPattern:
  - '@v/*'
# Lets scripts set a variable the same way on Windows.
shellEmulator: true
