// Fails when a package imports what the architecture does not allow it.
import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import { listPackages } from './workspace.js';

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
  { matches: isBuiltin, entries: /\/node$/ },
  { matches: (name) => /^three($|\/)/.test(name), entries: /^renderer\/index$/ },
  { matches: (name) => name === 'ooz-wasm', entries: /^formats\/kraken$/ },
];

const faults = [];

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
  const folder = join(home, 'src');
  for (const file of readdirSync(folder, { recursive: true }).filter((f) => f.endsWith('.ts'))) {
    const source = readFileSync(join(folder, file), 'utf8');
    const imports = source.matchAll(/^(?![ \t]*\/?[*/]).*?\b(?:from |import ?\(?)'([^']+)'/gm);
    for (const [, specifier] of imports) {
      const allowed = specifier.startsWith('.')
        ? !relative(home, resolve(folder, dirname(file), specifier)).startsWith('..')
        : isBuiltin(specifier) || declared.includes(/^(@[^/]+\/)?[^/]+/.exec(specifier)[0]);
      if (!allowed) faults.push(`${name}/src/${file} may not import ${specifier}`);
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

for (const found of listPackages(process.argv[2])) {
  const { name, manifest } = found;
  if (!(name in MAY_IMPORT)) {
    faults.push(`${name} has no place in the architecture`);
    continue;
  }
  checkSources(found);
  if (!(name in LIBRARIES)) continue;
  for (const targets of Object.values(manifest.exports))
    await checkEntry(found, targets['@v/source']);
}

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
