// The picture, with the controls that float over it.
import { RULES } from '@v/body-plan';
import { HEAT_COLORS } from '@v/renderer';
import type { FitMode } from '@v/rig';
import { html, nothing, type TemplateResult } from 'lit-html';
import { FlaskConical, Focus, Pause, Play, UserRound } from 'lucide';
import type { Clipping } from '../engine/api.js';
import { button, type Choice, icon, segments, select, slider } from '../ui/controls.js';
import { counted, spaced, squareCm } from '../ui/wording.js';
import { pause } from './actions.js';
import { skinArea, visibleArea } from './clipping.js';
import type { Desk } from './desk.js';
import { JOBS } from './jobs.js';
import { messages } from './messages.js';
import { HEAT_RANGE } from './picture.js';
import type { Side } from './readings.js';
import type { Room } from './room.js';
import { REGIONS, type RoomState, SIDES } from './state.js';
import { NO_WHAT_IFS, whatIfsInUse } from './what-ifs.js';

const MODES: Choice<RoomState['mode']>[] = [
  { value: 'materials', label: 'Materials', hint: 'As in the game (1)' },
  { value: 'layers', label: 'Layers', hint: 'A colour for each layer (2)' },
  { value: 'heat', label: 'Clipping', hint: 'Where one layer pokes through another (3)' },
];
const FITS: Choice<FitMode>[] = [
  { value: 'off', label: 'Off', hint: 'The meshes as they are' },
  { value: 'support', label: 'Support', hint: "A model of the game's garment support" },
  { value: 'tailor', label: 'Tailor', hint: "vbody's own solver, for any meshes" },
];
const CUTS: Choice<RoomState['cut']>[] = [
  { value: 'off', label: 'No cut' },
  { value: 'level', label: 'Level cut' },
  { value: 'side', label: 'Side cut' },
  { value: 'front', label: 'Front cut' },
];
/** Where each cut starts, and the view that looks at it. */
const CUT_VIEWS: Record<RoomState['cut'], Partial<RoomState>> = {
  off: { region: 'body', side: 'three-quarter' },
  level: { cutAt: 0.68, region: 'torso', side: 'top' },
  side: { cutAt: 0.45, region: 'torso', side: 'left' },
  front: { cutAt: 0.42, region: 'torso', side: 'front' },
};

const named = <T extends string>(values: readonly T[]): Choice<T>[] =>
  values.map((value) => ({ value, label: value === 'three-quarter' ? '¾ view' : spaced(value) }));

function clipChoices({ picture }: Room): Choice<string>[] {
  const idle = picture.clipFor('idle')?.name;
  const labelOf = (name: string): string =>
    RULES.creatorIdles.includes(name)
      ? `Creator: ${spaced(name.slice(3)).toLowerCase()}`
      : spaced(name);
  const others = picture.clips.filter(({ name }) => name !== idle);
  return [
    { value: '', label: 'Bind pose' },
    ...(idle ? [{ value: idle, label: 'Idle' }] : []),
    ...others.map(({ name }) => ({ value: name, label: labelOf(name) })),
  ];
}

function poseControls(room: Room): TemplateResult {
  const { pose, playing, seconds } = room.state;
  const { clips } = room.picture;
  const clip = room.picture.clipFor(pose);
  const playOrPause = (): unknown =>
    playing ? pause(room) : room.set({ playing: true, pose: clip ? pose : 'idle' });
  return html`<div class="tools">
    ${button(playing ? 'Pause' : 'Play', playOrPause, { icon: playing ? Pause : Play, look: 'icon-only', disabled: clips.length === 0 })}
    ${select('Pose', clipChoices(room), clip?.name ?? '', (pose) => room.set({ pose, seconds: 0, playing: playing && !!pose }))}
    ${clip?.duration && !playing ? slider('Time in the clip', seconds, (seconds) => room.set({ seconds }), { max: clip.duration }) : nothing}
  </div>`;
}

function insideControls(room: Room): TemplateResult {
  const { hideSkin, exploded, cut, cutAt } = room.state;
  return html`<div class="tools">
    ${button('Show skin', () => room.set({ hideSkin: !hideSkin }), { icon: UserRound, look: 'icon-only', pressed: !hideSkin })}
    <label
      ><span class="caption">Explode</span
      >${slider('Explode', exploded, (exploded) => room.set({ exploded }))}</label
    >
    ${select('Cross-section', CUTS, cut, (cut) => room.set({ cut, ...CUT_VIEWS[cut] }))}
    ${cut === 'off' ? nothing : slider('Where to cut', cutAt, (cutAt) => room.set({ cutAt }), { step: 0.002 })}
  </div>`;
}

function cameraControls(room: Room): TemplateResult {
  const { region, side } = room.state;
  return html`<div class="tools camera">
    ${button('Reset the camera (F)', () => room.picture.frame(room.state), { icon: Focus, look: 'icon-only' })}
    ${select('Frame', named(REGIONS), region, (region) => room.set({ region }))}
    ${select('Seen from', named(SIDES), side, (side) => room.set({ side }))}
  </div>`;
}

function whatIfMark(room: Room): unknown {
  const count = whatIfsInUse(room).length;
  if (count === 0) return nothing;
  return html`<div class="what-if-mark">
    ${icon(FlaskConical)}${counted(count, 'what-if')}
    <button type="button" class="link" @click=${() => room.set(NO_WHAT_IFS)}>Undo</button>
  </div>`;
}

/** Names one half of a comparison, with the clipping of its pose. */
function caption(room: Room, name: string, side: Side): TemplateResult {
  // A limb that leaves a rigid garment altogether is not clipping, so the worse side could score less.
  if (room.compared?.order.job === 'weights')
    return html`<figcaption><strong>${name}</strong></figcaption>`;
  const { value, current } = room.readings.clipping(side);
  const describe = (clipping: Clipping): string =>
    room.compared?.order.job === 'refit'
      ? `${squareCm(skinArea(room, clipping))} cm² of skin shows`
      : `${squareCm(visibleArea(clipping))} cm² clips`;
  const waiting = room.state.playing ? 'Pause to measure' : 'Measuring…';
  return html`<figcaption>
    <strong>${name}</strong>
    <span>${value && current ? describe(value) : waiting}</span>
  </figcaption>`;
}

function pictures({ room, stage, originalStage }: Desk): TemplateResult {
  const { compared } = room;
  return html`${compared ? html`<figure>${originalStage}${caption(room, 'Original', 'original')}</figure>` : nothing}
    <figure>
      ${stage}${compared ? caption(room, JOBS[compared.order.job].result, 'shown') : nothing}
    </figure>`;
}

function heatLegend({ state }: Room): TemplateResult {
  if (state.playing) return html`<div class="legend">Pause to see the clipping</div>`;
  return html`<div class="legend">
    <span>Depth 0</span>
    <span class="ramp" style="background: linear-gradient(to right, ${HEAT_COLORS.join()})"></span>
    <span>${HEAT_RANGE * 1000} mm</span>
  </div>`;
}

export function viewport(desk: Desk, onMode: (mode: RoomState['mode']) => void): TemplateResult {
  const { room } = desk;
  return html`<main class="viewport">
    <div class="toolbar">
      <div class="tools">${segments('View', MODES, room.state.mode, onMode)}</div>
      <div class="tools">
        <span class="caption">Fit</span
        >${segments('Fit', FITS, room.state.fit, (fit) => room.set({ fit }))}
      </div>
    </div>
    <div class="picture">
      ${pictures(desk)}${cameraControls(room)}
      <div class="marks">
        ${whatIfMark(room)}${room.state.mode === 'heat' ? heatLegend(room) : nothing}
      </div>
    </div>
    ${messages(room)}
    <div class="toolbar">${poseControls(room)}${insideControls(room)}</div>
  </main>`;
}
