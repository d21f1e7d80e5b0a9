// The corpus's jacket, grown in the ways that real mods grow. Each function writes a project.
import { cpSync, linkSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeMesh } from '@v/formats/write';
import { corpusPath } from '@v/test-support/corpus';

export const JACKET = 'bjbutcher-b4_streetpunkJacket';
const JACKET_BODIES = 11;
const FAMILIES = ['b4_streetpunkjacket', 'logos\\b4_streetpunkjacket_logo'];

const meshPath = (family, body) => `output\\meshes\\${family}_${body}.mesh`;
const onDisk = (folder, path) => join(folder, 'source/archive', ...path.split('\\'));
const yamlList = (paths) => paths.map((path) => `      - ${path}\n`).join('');

function copyJacket(folder) {
  for (const part of ['source/archive', 'source/resources'])
    cpSync(corpusPath(JACKET, part), join(folder, part), { recursive: true });
}

/** The jacket and its 40 decals, with refits for `count` bodies. */
export function withBodies(folder, count) {
  copyJacket(folder);
  const bodies = Array.from({ length: count - JACKET_BODIES }, (_, at) => `body${at}`);
  const patches = FAMILIES.map((family) => {
    const refits = bodies.map((body) => meshPath(family, body));
    for (const refit of refits)
      linkSync(onDisk(folder, meshPath(family, 'ebb')), onDisk(folder, refit));
    return `    ${meshPath(family, 'base_body')}:\n${yamlList(refits)}`;
  });
  if (bodies.length > 0)
    writeFileSync(
      join(folder, 'source/resources/more.xl'),
      `resource:\n  patch:\n${patches.join('')}`,
    );
  return folder;
}

/** The jacket, and one patch that gives the decal's 40 appearances to a scope of empty meshes. */
export function withScope(folder, count, sourceBody = 'base_body') {
  copyJacket(folder);
  const stub = writeMesh({
    chunks: [],
    jointNames: [],
    inverseBindMatrices: new Float32Array(),
    appearances: [],
  });
  const paths = Array.from({ length: count }, (_, at) => `output\\many\\m${at}.mesh`);
  mkdirSync(onDisk(folder, 'output\\many'));
  for (const path of paths) writeFileSync(onDisk(folder, path), stub);
  const patch = `  patch:\n    ${meshPath(FAMILIES[1], sourceBody)}: [many.mesh]\n`;
  const xl = `resource:\n  scope:\n    many.mesh:\n${yamlList(paths)}${patch}`;
  writeFileSync(join(folder, 'source/resources/many.xl'), xl);
  return folder;
}
