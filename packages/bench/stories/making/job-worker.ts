// Makes the sample's mods and runs a job on them, which takes too long for the page's own thread.
import { memoryFolder, type SourceEntry } from '@v/resolver';
import { sampleInstall, sampleMod, type SampleModName } from '@v/sample';
import { addSupport, addWeights, type JobResult, refit } from '@v/workshop';

const sources = sampleInstall();

const JOBS = {
  refit: (input: SourceEntry, body: SourceEntry) => refit({ input, to: [{ body }], sources }),
  addSupport: (input: SourceEntry) => addSupport({ input, sources }),
  addWeights: (input: SourceEntry) => addWeights({ input, sources }),
};

export interface JobOrder {
  /** Without one, only the mods are made. */
  readonly job?: keyof typeof JOBS;
  /** The job's input, then any body. */
  readonly mods: readonly SampleModName[];
}

export interface JobDone {
  /** Each mod's files by its name. */
  readonly mods: ReadonlyMap<string, ReadonlyMap<string, Uint8Array>>;
  readonly result?: JobResult;
}

async function run({ job, mods: names }: JobOrder): Promise<JobDone> {
  const mods = new Map(names.map((name) => [name, sampleMod(name)]));
  const [input, body] = Array.from(mods, ([name, files]) => memoryFolder(name, files));
  return { mods, result: job && (await JOBS[job](input, body)) };
}

addEventListener('message', ({ data, ports: [port] }: MessageEvent<JobOrder>) => {
  run(data).then((done) => port.postMessage(done), reportError);
});
