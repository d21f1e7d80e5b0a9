// Gathers the licence texts of whatever a bundle was made from.
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { readManifest } from '../workspace.js';
import { COMPILED_IN } from './compiled-in.js';

export const LICENSES_FILE = 'THIRD-PARTY-LICENSES.txt';

const read = (...path) => readFileSync(join(...path), 'utf8').trim();

/** The packages of one scope share a text. */
const keptText = (name) => join(import.meta.dirname, 'texts', `${/[^@/]+/.exec(name)}.txt`);

/** Subfolders may have a nameless package.json of their own, only to set the module type. */
function packageFolder(file) {
  const folder = dirname(file);
  if (folder === file) throw new Error('A bundled file belongs to no package.');
  const isRoot = existsSync(join(folder, 'package.json')) && readManifest(folder).version;
  return isRoot ? folder : packageFolder(folder);
}

/** A package that is itself a bundle marks where each library starts, but ships no text for it. */
function bundledSection(name, contents) {
  const marks = contents.flatMap((text) => text.match(/^\/\/ \.\.\/\S*node_modules\/\S+/gm) ?? []);
  const names = new Set(marks.map((mark) => /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(mark)[1]));
  if (names.size === 0) return [];
  const lead = 'These come without their licence texts. Each has its own in its npm package.\n';
  return { title: `Libraries bundled in ${name}`, text: [lead, ...[...names].sort()].join('\n') };
}

/** The sections of one package: its own, and those of what it holds. */
function sectionsOf(folder, files) {
  const { name, version, license } = readManifest(folder);
  const shipped = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const texts = shipped.length > 0 ? shipped.map((file) => join(folder, file)) : [keptText(name)];
  if (!existsSync(texts[0])) throw new Error(`${name} has no licence text. Add ${texts[0]}.`);

  const id = `${name}@${version}`;
  const contents = files.map((file) => read(file));
  // A module starts with these four bytes, as they are or in base64.
  const hasWasm = contents.some((text) => /^\0asm|AGFzbQ/.test(text));
  if (hasWasm && !COMPILED_IN[id]) {
    throw new Error(`${id} holds WebAssembly. List what it was compiled from in compiled-in.js.`);
  }
  return [
    { title: `${id} (${license})`, text: texts.map((file) => read(file)).join('\n\n') },
    ...Object.entries(COMPILED_IN[id] ?? {}).map(([library, text]) => ({
      title: `${library}, in ${name}`,
      text: read(keptText(text)),
    })),
  ].concat(bundledSection(name, contents));
}

/** The page for a bundle of these files. Throws if a package's licence is not known. */
export function licenseTexts(files) {
  const byPackage = new Map();
  for (const file of files) {
    const folder = packageFolder(realpathSync(file));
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

/** Vite settings that write the page beside a build. `copied` are the files that join it unbundled. */
export function viteLicenses(copied = []) {
  const files = new Set(copied);
  let root;
  const record = () => ({
    name: 'record-bundled-files',
    generateBundle(_, bundle) {
      for (const { moduleIds = [], originalFileNames = [] } of Object.values(bundle)) {
        const assets = originalFileNames.map((file) => resolve(root, file));
        const paths = [...moduleIds.filter(isAbsolute), ...assets].map((id) => id.split('?')[0]);
        // A module that is no file is the bundler's own glue.
        for (const path of paths) if (existsSync(path)) files.add(path);
      }
    },
  });
  const write = {
    name: 'write-licenses',
    apply: 'build',
    configResolved: (config) => void (root = config.root),
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: LICENSES_FILE, source: licenseTexts(files) });
    },
  };
  // Workers are built apart.
  return { plugins: [record(), write], worker: { plugins: () => [record()] } };
}
