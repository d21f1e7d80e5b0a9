import { depotHash, openArchive } from '@v/formats';
import { decompress } from '@v/formats/kraken';
import { corpusBytes } from './corpus.js';

const BASE = String.raw`base\characters\base_entities`;

/** Animation resources that the corpus holds only inside archives, by path or by hash. */
const ARCHIVED = {
  manRig: [/Ragdoll/, depotHash(String.raw`${BASE}\man_base\man_base.rig`)],
  womanRig: [/Ragdoll/, depotHash(String.raw`${BASE}\woman_base\woman_base.rig`)],
  oldDeformationsRig: [/Ragdoll/, 0xfee52fecacbaceedn],
  playerSkeleton: [/cyberpunkvrport/, 0x655fc64ff60fef6cn],
  fppDeformationsRig: [/cyberpunkvrport/, 0x7ca900cdbe6a91c1n],
  breastsGraph: [/BreastJiggle/, 0x6daa245766547d38n],
  faceGraph: [/PinkyDude/, 0x3e36468e426e442cn],
  faceClips: [/PinkyDude/, 0xff2ff244f8fd5562n],
};

export async function archivedAnimationFile(name) {
  const [pattern, hash] = ARCHIVED[name];
  const bytes = corpusBytes(new RegExp(`${pattern.source}[^/]*\\.archive$`));
  const archive = await openArchive(bytes, { decompress });
  for (let entry = 0; entry < archive.fileCount; entry++) {
    if (archive.hashAt(entry) === hash) return archive.read(entry);
  }
  throw new Error(`${name} is not in its archive`);
}
