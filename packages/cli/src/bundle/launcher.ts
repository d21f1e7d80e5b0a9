#!/usr/bin/env node
// Runs the bundles with V8's compiled code from an earlier run. Compiling is most of a short run,
// and Node 20 has no cache of its own for it.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';

/** Set by the build. V8 itself compares no more than a source's length. */
declare const BUILD_HASH: string;

/** The cache is only ever a gain: where it cannot be read or written, vbody starts more slowly. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function saveCache(script: Script, file: string): void {
  const draft = `${file}.${process.pid}`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, script.createCachedData());
  renameSync(draft, file);
}

/** The `require` of a bundle: a relative name is another bundle, and any other is Node's own. */
function load(name: string): unknown {
  if (!name.startsWith('./')) return require(name);
  const filename = join(__dirname, name);
  const cacheFile = join(__dirname, '.code-cache', `${name}-${BUILD_HASH}-${process.version}`);
  const cachedData = attempt(() => readFileSync(cacheFile));
  const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) {
    process.once('exit', (code) => code === 0 && attempt(() => saveCache(script, cacheFile)));
  }
  const bundle = { exports: {} };
  script.runInThisContext()(bundle, load, filename);
  return bundle.exports;
}

load('./main.cjs');
