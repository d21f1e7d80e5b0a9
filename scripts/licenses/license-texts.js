// Gathers the licence texts of whatever a bundle was made from.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { readManifest } from '../workspace.js';
import { COMPILED_IN } from './compiled-in.js';

export const LICENSES_FILE = 'THIRD-PARTY-LICENSES.txt';

const read = (...path) => readFileSync(join(...path), 'utf8').trim();
const keptText = (name) => join(import.meta.dirname, 'texts', `${name.replace('/', '+')}.txt`);

/** Subfolders may have a nameless package.json of their own, only to set the module type. */
function packageFolder(file) {
  const folder = dirname(file);
  if (folder === file) throw new Error('A bundled file belongs to no package.');
  const isRoot = existsSync(join(folder, 'package.json')) && readManifest(folder).version;
  return isRoot ? folder : packageFolder(folder);
}

/** The sections of one package: its own, and one for each library in its WebAssembly. */
function sectionsOf(folder, files) {
  const { name, version, license } = readManifest(folder);
  const shipped = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const texts = shipped.length > 0 ? shipped.map((file) => join(folder, file)) : [keptText(name)];
  if (!existsSync(texts[0])) throw new Error(`${name} has no licence text. Add ${texts[0]}.`);

  const id = `${name}@${version}`;
  // A module starts with these four bytes, as they are or in base64.
  const hasWasm = files.some((file) => /^\0asm|AGFzbQ/.test(read(file)));
  if (hasWasm && !COMPILED_IN[id]) {
    throw new Error(`${id} holds WebAssembly. List what it was compiled from in compiled-in.js.`);
  }
  return [
    { title: `${id} (${license})`, text: texts.map((file) => read(file)).join('\n\n') },
    ...Object.entries(COMPILED_IN[id] ?? {}).map(([library, text]) => ({
      title: `${library}, in ${name}`,
      text: read(keptText(text)),
    })),
  ];
}

/** The page for a bundle of these files. Throws if a package's licence is not known. */
export function licenseTexts(files) {
  const byPackage = new Map();
  for (const file of files) {
    const folder = packageFolder(resolve(file));
    byPackage.set(folder, [...(byPackage.get(folder) ?? []), file]);
  }
  const sections = [...byPackage]
    .flatMap(([folder, used]) => sectionsOf(folder, used))
    .sort((a, b) => a.title.localeCompare(b.title, 'en'));

  const titlesByText = new Map();
  for (const { title, text } of sections) {
    titlesByText.set(text, new Set(titlesByText.get(text)).add(title));
  }
  const rule = '='.repeat(80);
  return Array.from(titlesByText, ([text, titles]) =>
    [rule, ...titles, rule, '', text, ''].join('\n'),
  ).join('\n');
}

/** Vite plugins that write the page beside a build. Workers are built apart, so they need `record`. */
export function viteLicenses() {
  const files = new Set();
  let root;
  const record = () => ({
    name: 'record-bundled-files',
    generateBundle(_, bundle) {
      for (const { moduleIds = [], originalFileNames = [] } of Object.values(bundle)) {
        // A module whose id is no path is the bundler's own glue.
        const assets = originalFileNames.map((file) => resolve(root, file));
        for (const id of [...moduleIds.filter(isAbsolute), ...assets]) files.add(id.split('?')[0]);
      }
    },
  });
  const write = {
    name: 'write-licenses',
    configResolved: (config) => void (root = config.root),
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: LICENSES_FILE, source: licenseTexts(files) });
    },
  };
  return { record, write };
}
