import type { JobProgress } from '@v/workshop';
import type { EngineEvent } from '../engine/api.js';
import type { Order } from '../engine/making/order.js';
import { messageOf } from '../ui/wording.js';
import { download } from './browser-files.js';
import { switchGender } from './dressing.js';
import type { Form } from './order-form.js';
import type { RoomModel } from './model.js';
import { PhotoBooth } from './photo-booth.js';
import { lookOf } from './state.js';

interface Run {
  progress: JobProgress;
  readonly booth: PhotoBooth;
}

/** The Make panel's fields and the job under way. What has been made is the catalog's. */
export class Making {
  form: Form = { job: 'refit' };
  sideBySide = true;
  running?: Run;
  /** Why the last job made nothing. */
  error?: string;

  constructor(private readonly room: RoomModel) {}

  fill(change: Partial<Form>): void {
    this.form = { ...this.form, ...change };
    this.error = undefined;
    this.room.changed();
  }

  compare(sideBySide: boolean): void {
    this.sideBySide = sideBySide;
    this.room.changed();
  }

  async onEvent(event: EngineEvent): Promise<void> {
    const { running, room } = this;
    if (running && event.type === 'making') running.progress = event.progress;
    if (running && event.type === 'shot') {
      const photo = await running.booth.take(event.shot);
      // If the engine is gone, the job says so.
      await room.engine.handPhoto(event.number, photo).catch(() => {});
    }
  }

  async start(order: Order): Promise<void> {
    const { room } = this;
    const run = { progress: { label: 'Reading', done: 0, total: 0 }, booth: new PhotoBooth() };
    this.running = run;
    this.fill({});
    try {
      const look = { ...lookOf(room.state), gender: room.gender };
      const { gender = room.gender, ...show } = await room.engine.make(order, look);
      await room.readCatalog();
      const switched = gender === room.gender ? {} : switchGender(room.state, gender);
      await room.redress({ ...switched, ...show, headOnly: false, selected: '' });
    } catch (error) {
      if (this.running === run) this.error = messageOf(error);
    }
    run.booth.close();
    if (this.running === run) this.running = undefined;
    room.changed();
  }

  /** Stops the job under way, and takes off what was made. */
  discard(): Promise<void> {
    const { room } = this;
    this.running = undefined;
    return room.attempt(async () => {
      await room.engine.discard();
      await room.readCatalog();
      await room.redress();
    });
  }

  download(): Promise<void> {
    return this.room.attempt(async () => {
      const { name, bytes } = await this.room.engine.download();
      download(name, bytes);
    });
  }
}
