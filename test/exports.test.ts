// The public entry points, taken together, stay narrow.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listEntries, listPackages, listSources, root } from '../scripts/workspace.js';

const read = (...path) => readFileSync(join(...path), 'utf8');
const itemsOf = (list) => list.match(/[^,\s][^,]*/g).map((item) => item.trim().split(/\s+/));

/** `origin` is the package that declares the name, which differs for a re-export. */
function exportsOf({ owner, source }) {
  const text = read(source);
  const listed = Array.from(
    text.matchAll(/^export (type )?\{([^}]+)\}(?: from '(@v\/[\w-]+))?/gm),
  ).flatMap(([, onlyTypes, list, origin = owner]) =>
    itemsOf(list).map((words) => {
      return { name: words.at(-1), isType: !!onlyTypes || words[0] === 'type', origin };
    }),
  );
  const declared = Array.from(text.matchAll(/^export (?:async )?(\w+) (\w+)/gm), (match) => {
    return { name: match[2], isType: ['type', 'interface'].includes(match[1]), origin: owner };
  });
  return [...listed, ...declared];
}

const exported = listEntries()
  .filter(({ isInternal }) => !isInternal)
  .flatMap(exportsOf);

test('the entry points are read', () => {
  expect(exported).toContainEqual({ name: 'garmentScore', isType: false, origin: '@v/body-plan' });
  expect(exported).toContainEqual({ name: 'Figure', isType: true, origin: '@v/rig' });
});

test('one name means one thing', () => {
  const clashes = exported.filter(({ name, origin }) =>
    exported.some((other) => other.name === name && other.origin !== origin),
  );
  expect(clashes).toEqual([]);
});

test('every public function, class and constant is in the manual; the rest belongs in /internal', () => {
  const pages = [
    ...readdirSync(join(root, 'docs'))
      .filter((name) => name.endsWith('.md'))
      .map((name) => read(root, 'docs', name)),
    ...listPackages().map(({ folder }) => read(folder, 'README.md')),
  ];
  const words = new Set(pages.join('\n').match(/\w+/g));
  expect(exported.filter(({ name, isType }) => !isType && !words.has(name))).toEqual([]);
});

test('exports are listed by name', () => {
  const sources = listPackages().flatMap(({ folder }) => listSources(join(folder, 'src')));
  expect(sources.filter((file) => /^export (type )?\*/m.test(read(file)))).toEqual([]);
});
