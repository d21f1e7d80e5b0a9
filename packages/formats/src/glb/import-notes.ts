import type { Document, Primitive } from '@gltf-transform/core';
import type { FormatNote } from '../notes.js';
import { GARMENT_NAMES } from './document.js';
import type { GlbNoteFields } from './notes.js';
import { type GlbPrimitive, listPrimitives, nameOf } from './primitives.js';

/** The game's indices have 16 bits. */
const MOST_VERTICES = 65_536;

const hasSupport = (primitive: Primitive): boolean =>
  primitive.listTargets().some((target) => target.getName() === GARMENT_NAMES.morph);

/** What WolvenKit's importer would refuse in a document, or read otherwise than it is shown here. */
export function importNotes(document: Document): FormatNote[] {
  const found = listPrimitives(document);
  const notes: FormatNote[] = [];
  function check(
    cause: GlbNoteFields['import-differs']['cause'],
    isAtFault: (one: GlbPrimitive) => boolean,
    describe: (names: string) => string,
  ): void {
    const atFault = new Set(found.filter(isAtFault).map(({ node }) => node));
    const nodes = [...atFault].map((node) => nameOf(node) || 'an unnamed node');
    if (nodes.length > 0)
      notes.push({ code: 'import-differs', cause, nodes, message: describe(nodes.join(', ')) });
  }
  check(
    'several-primitives',
    ({ node, primitive }) => node.getMesh()?.listPrimitives()[0] !== primitive,
    (names) =>
      `WolvenKit imports only the first primitive of ${names}. Separate it by material, so that each is a submesh.`,
  );
  // Tangents are written wherever there are UVs to make them from.
  check(
    'no-uvs',
    ({ primitive }) => !primitive.getAttribute('TEXCOORD_0') || !primitive.getAttribute('TANGENT'),
    (names) => `WolvenKit needs UVs and tangents, and ${names} is not unwrapped. Give it a UV map.`,
  );
  check(
    'too-many-vertices',
    ({ primitive }) => (primitive.getAttribute('POSITION')?.getCount() ?? 0) > MOST_VERTICES,
    (names) =>
      `WolvenKit takes at most 65,536 vertices in a submesh, and ${names} has more. Split it.`,
  );
  const isSupported = found.some(({ primitive }) => hasSupport(primitive));
  check(
    'support-partial',
    ({ primitive }) => isSupported && !hasSupport(primitive),
    (names) =>
      `WolvenKit imports garment support only if every submesh has the key, and ${names} has none.`,
  );
  return notes;
}
