import type { ByteReader } from '../bytes/byte-reader.js';
import type { SavedCensorship, SavedCreator, SavedGroup } from './save.js';

/** Reads the creator's node; undefined when it says that V has not been made yet. */
export function readCreatorNode(node: ByteReader): SavedCreator | undefined {
  const list = <Item>(read: () => Item, count = node.u32()): Item[] =>
    Array.from({ length: node.fits(count, 1) }, read);
  const gender = (): 'female' | 'male' => (node.u8() ? 'male' : 'female');
  const censorship = (): SavedCensorship => ({
    censorFlags: node.u32(),
    censorAction: node.u32() === 0 ? 'activate' : 'deactivate',
  });
  const group = (): SavedGroup => ({
    name: node.vstring(),
    appearances: list(() => ({
      app: node.u64(),
      definition: node.vstring(),
      option: node.vstring(),
      ...censorship(),
    })),
    morphs: list(() => ({ region: node.vstring(), target: node.vstring(), ...censorship() })),
  });

  if (node.u8() === 0) return undefined;
  node.skip(4);
  return {
    presetVersion: node.u32(),
    gender: gender(),
    voice: gender(),
    head: list(group),
    arms: list(group),
    body: list(group),
    perspectives: list(() => ({ name: node.vstring(), fpp: node.vstring(), tpp: node.vstring() })),
    tags: list(() => node.vstring(), node.vlq()),
  };
}
