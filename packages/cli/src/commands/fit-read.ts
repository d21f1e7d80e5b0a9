import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { garmentScore, isBodyClass, RULES } from '@v/body-plan';
import { openGlb, toMesh } from '@v/formats/glb';
import type { MeshLayer } from '@v/rig';
import { describeFailure, UsageError } from '../failure.js';
import { readInput } from '../files/input.js';
import { readTagsBeside, type TagsByComponent } from '../files/tags.js';

export interface SceneFile {
  /** Its name within the folder. */
  readonly file: string;
  readonly bytes: Uint8Array;
}

export interface Component extends SceneFile, MeshLayer {
  readonly document: Awaited<ReturnType<typeof openGlb>>;
}

interface SceneNote {
  readonly code: string;
  readonly message: string;
}

interface Scene {
  /** Innermost first. */
  readonly components: readonly Component[];
  /** Files that are copied as they are, so that the output is a scene too. */
  readonly companions: readonly SceneFile[];
  readonly notes: readonly SceneNote[];
}

const GLB = /\.glb$/i;

const SCORED_TAGS = Object.keys(RULES.scores.tags);

const knownTag = (written: string): string | undefined =>
  SCORED_TAGS.find((tag) => tag.toLowerCase() === written.toLowerCase());

async function listFolder(dir: string): Promise<string[]> {
  try {
    // macOS leaves a `._name` beside each file on other systems' disks.
    return (await readdir(dir)).filter((file) => !file.startsWith('.')).sort();
  } catch (error) {
    const isFile = (error as NodeJS.ErrnoException).code === 'ENOTDIR';
    throw new UsageError(
      isFile
        ? `${dir}: it is a file; name the folder that holds the GLBs`
        : describeFailure(error, dir),
    );
  }
}

async function readComponent(dir: string, file: string, tags: TagsByComponent): Promise<Component> {
  const path = join(dir, file);
  const bytes = await readInput(path);
  const document = await openGlb(bytes, { file: path });
  const mesh = toMesh(document, { file: path });
  for (const { positions } of mesh.chunks) {
    const at = positions.findIndex((value) => !Number.isFinite(value));
    if (at >= 0)
      throw new UsageError(`${path}: vertex ${Math.floor(at / 3)} is not at a finite position`);
  }
  const name = file.replace(GLB, '').normalize();
  // Windows ignores the case of a file's name, and so do the people who use it.
  const lowered = name.toLowerCase();
  const own = tags.get(name) ?? [...tags].find(([key]) => key.toLowerCase() === lowered)?.[1] ?? [];
  return {
    file,
    bytes,
    document,
    mesh,
    name,
    score: garmentScore(
      lowered,
      own.map((tag) => knownTag(tag) ?? tag),
    ),
    body: isBodyClass(lowered),
  };
}

/** Slips that would silently change the order of the layers. */
function orderNotes(components: readonly Component[], tags: TagsByComponent): SceneNote[] {
  const notes: SceneNote[] = [];

  for (const [name, own] of tags) {
    if (!components.some((component) => component.name.toLowerCase() === name.toLowerCase())) {
      notes.push({
        code: 'tags-unused',
        message: `tags.json names "${name}", but there is no such GLB.`,
      });
    }
    for (const tag of own.filter((written) => !knownTag(written))) {
      const message = `The tag "${tag}" of ${name} changes no score. These do: ${SCORED_TAGS.join(', ')}.`;
      notes.push({ code: 'tag-unknown', message });
    }
  }
  components.forEach(({ name, score, body }, index) => {
    const before = components[index - 1];
    if (body || !before || before.body || before.score !== score) return;
    const message = `${before.name} and ${name} both score ${score}, so neither is fitted to the other. Change a prefix, or add a tag.`;
    notes.push({ code: 'equal-scores', message });
  });
  return notes;
}

/** A folder with one GLB per component and an optional `tags.json`. */
export async function readScene(dir: string): Promise<Scene> {
  const entries = await listFolder(dir);
  const files = entries.filter((file) => GLB.test(file));
  if (files.length === 0) throw new UsageError(`${dir}: it holds no .glb file`);
  const tags = await readTagsBeside(files.map((file) => join(dir, file)));
  const components: Component[] = [];
  for (const file of files) components.push(await readComponent(dir, file, tags));
  components.sort((a, b) => Number(b.body) - Number(a.body) || a.score - b.score);
  if (
    !components.some(
      ({ body, mesh }) => body && mesh.chunks.some(({ indices }) => indices.length > 0),
    )
  ) {
    throw new UsageError(
      `${dir}: there is no body to fit to. Add a GLB of one whose prefix ends in 0, such as t0_body.glb`,
    );
  }
  const companions = await Promise.all(
    entries
      .filter((file) => file.toLowerCase() === 'tags.json')
      .map(async (file) => ({ file, bytes: await readInput(join(dir, file)) })),
  );
  return { components, companions, notes: orderNotes(components, tags) };
}
