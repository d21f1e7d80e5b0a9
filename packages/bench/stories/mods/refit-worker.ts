// Makes the sample's mods and refits them, which takes too long for the page's own thread.
import { memoryFolder } from '@v/resolver';
import { sampleInstall, sampleMod, type SampleModName } from '@v/sample';
import { refit } from '@v/workshop';

/** Each mod's files by its name: the body, the playsuit and the add-on. */
export type RefitMods = ReadonlyMap<string, ReadonlyMap<string, Uint8Array>>;

addEventListener('message', ({ data: bodyName }: MessageEvent<SampleModName>) => {
  const mods = new Map([bodyName, 'playsuit' as const].map((name) => [name, sampleMod(name)]));
  const [body, input] = Array.from(mods, ([name, files]) => memoryFolder(name, files));
  refit({ input, to: [{ body }], sources: sampleInstall() }).then(
    ({ files }) => postMessage(new Map([...mods, ['refit', files]]) satisfies RefitMods, {}),
    reportError,
  );
});
