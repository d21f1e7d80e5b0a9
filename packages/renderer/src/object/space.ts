import { Matrix4 } from 'three';

/** The game's +Z is up and V faces +Y; in three.js, +Y is up and she faces −Z. */
export const GAME_TO_WORLD = new Matrix4().makeRotationX(-Math.PI / 2);
