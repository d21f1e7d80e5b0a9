import { createVObject } from '@v/renderer';
import { mountGame } from '@v/resolver';
import { buildFigure } from '@v/rig';
import { sampleInstall } from '@v/sample';
import * as THREE from 'three';

const canvas = document.querySelector('canvas') ?? undefined;
export const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
renderer.shadowMap.enabled = true;
renderer.toneMapping = THREE.NeutralToneMapping;
const { width, height } = renderer.domElement;
const camera = new THREE.PerspectiveCamera(30, width / height, 0.5, 30);
camera.position.set(1.6, 1.5, -4);
camera.lookAt(0, 0.85, 0);

const sun = new THREE.DirectionalLight('white', 2.5);
sun.position.set(-2, 3, -2.5);
sun.castShadow = true;
sun.shadow.mapSize.setScalar(2048);
sun.shadow.normalBias = 0.02;
const floor = new THREE.Mesh(new THREE.CircleGeometry(3, 64), new THREE.MeshStandardMaterial());
floor.rotateX(-Math.PI / 2).receiveShadow = true;
const scene = new THREE.Scene().add(sun, floor, new THREE.HemisphereLight('white', 'gray', 1.2));

// V is one more object in the scene.
const game = await mountGame(sampleInstall());
const plan = await game.plan({ wear: ['Items.TShirt', 'Items.Trousers', 'Items.Boots'] });
export const v = createVObject({ renderer });
await v.update(buildFigure(plan, await game.load(plan)));
scene.add(v.object);

export const prop = new THREE.Mesh(
  new THREE.SphereGeometry(0.06),
  new THREE.MeshStandardMaterial({ color: 'magenta' }),
);
prop.position.set(0.07, -0.09, -0.03);
v.getBone('RightHand').add(prop);

const mixer = new THREE.AnimationMixer(v.object);
mixer.clipAction(v.getClip('stride')).play();

export function draw(milliseconds: number): void {
  mixer.setTime(milliseconds / 1000);
  v.solveHelpers();
  renderer.render(scene, camera);
}
renderer.setAnimationLoop(draw);
