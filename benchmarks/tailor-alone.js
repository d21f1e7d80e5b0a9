// Tailors the meshes on standard input as often as the argument says, and prints the least time.
import { readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { tailorMeshes } from '@v/rig';
import { leastCpuMs } from './cpu-time.js';

const meshes = deserialize(readFileSync(0));
process.stdout.write(`${leastCpuMs(() => tailorMeshes(meshes), Number(process.argv[2]))}`);
