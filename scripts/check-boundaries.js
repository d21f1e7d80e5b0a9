// Fails when a package imports what the architecture does not allow it.
import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { build } from 'esbuild';
import { listPackages, listSources, packageOf, root } from './workspace.js';

const LIBRARIES = {
  'body-plan': [],
  formats: [],
  resolver: ['formats', 'body-plan'],
  fit: [],
  rig: ['formats', 'body-plan', 'fit'],
  renderer: ['formats', 'body-plan', 'rig'],
  check: ['formats', 'body-plan', 'resolver', 'fit', 'rig'],
  workshop: ['formats', 'body-plan', 'resolver', 'fit', 'rig'],
  sample: ['formats', 'fit', 'rig'],
};
const MAY_IMPORT = {
  ...LIBRARIES,
  bench: Object.keys(LIBRARIES),
  cli: [...Object.keys(LIBRARIES), 'bench'],
};
/** Modules that only certain entry points of a library may reach. */
const CONFINED = [
  { matches: isBuiltin, entries: /\/node(\/internal)?$/ },
  { matches: (name) => /^three($|\/)/.test(name), entries: /^renderer\/index$/ },
  { matches: (name) => name === 'ooz-wasm', entries: /^formats\/kraken$/ },
];

const workspace = process.argv[2] ?? root;
const faults = [];

const shown = (file) => relative(workspace, file).replaceAll(sep, '/');

const importsOf = (file) =>
  Array.from(
    readFileSync(file, 'utf8').matchAll(/^(?![ \t]*\/?[*/]).*?\b(?:from |import ?\(?)'([^']+)'/gm),
    ([, specifier]) => specifier,
  );

const mayImport = (name, dependency, declared) =>
  declared.includes(dependency) &&
  (!dependency.startsWith('@v/') || MAY_IMPORT[name].includes(dependency.slice(3)));

function checkSources({ name, folder: home, manifest }) {
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  const forbidden = declared.filter((dependency) =>
    dependency.startsWith('@v/')
      ? !MAY_IMPORT[name].includes(dependency.slice(3))
      : name === 'body-plan',
  );
  for (const dependency of forbidden) faults.push(`${name} may not depend on ${dependency}`);

  // An application bundles its dependencies, so it may keep them as devDependencies.
  if (!(name in LIBRARIES)) declared.push(...Object.keys(manifest.devDependencies ?? {}));
  for (const file of listSources(join(home, 'src'))) {
    for (const specifier of importsOf(file)) {
      const allowed = specifier.startsWith('.')
        ? !relative(home, resolve(dirname(file), specifier)).startsWith('..')
        : isBuiltin(specifier) || mayImport(name, packageOf(specifier), declared);
      if (!allowed) faults.push(`${shown(file)} may not import ${specifier}`);
    }
  }
}

/** Builders that several packages' tests share belong in `@v/test-support`. */
function checkTestImports(folder) {
  for (const file of listSources(folder)) {
    for (const specifier of importsOf(file).filter((path) => path.startsWith('.'))) {
      const target = shown(resolve(dirname(file), specifier));
      const tests = /^packages\/[^/]+\/test\//.exec(target)?.[0];
      if (tests && !shown(file).startsWith(tests))
        faults.push(`${shown(file)} reaches into ${tests}`);
    }
  }
}

async function checkEntry({ name, folder }, source) {
  const entry = `${name}/${source.replace(/^\.\/src\/|\.ts$/g, '')}`;
  const { metafile } = await build({
    entryPoints: [join(folder, source)],
    bundle: true,
    packages: 'external',
    format: 'esm',
    metafile: true,
    write: false,
  });
  for (const [file, { imports }] of Object.entries(metafile.inputs)) {
    for (const { path, external } of imports) {
      const rule = external && CONFINED.find(({ matches }) => matches(path));
      if (rule && !rule.entries.test(entry))
        faults.push(`${entry} reaches ${path} through ${file}`);
    }
  }
}

for (const found of listPackages(workspace)) {
  const { name, manifest } = found;
  if (!(name in MAY_IMPORT)) {
    faults.push(`${name} has no place in the architecture`);
    continue;
  }
  checkSources(found);
  for (const part of ['src', 'test', 'stories']) checkTestImports(join(found.folder, part));
  if (!(name in LIBRARIES)) continue;
  for (const targets of Object.values(manifest.exports))
    await checkEntry(found, targets['@v/source']);
}
for (const folder of ['test', 'test-support', 'benchmarks', 'scripts'])
  checkTestImports(join(workspace, folder));

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
