import type { JobProgress } from '@v/workshop';
import type { Order } from '../engine/making/order.js';
import { messageOf } from '../ui/wording.js';
import { download } from './browser-files.js';
import { switchGender } from './dressing.js';
import type { Form } from './order-form.js';
import type { RoomModel } from './model.js';
import { lookOf } from './state.js';

interface Run {
  progress: JobProgress;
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

  advance(progress: JobProgress): void {
    if (this.running) this.running.progress = progress;
  }

  async start(order: Order): Promise<void> {
    const { room } = this;
    const run = (this.running = { progress: { label: 'Reading', done: 0, total: 0 } });
    this.fill({});
    try {
      const look = { ...lookOf(room.state), gender: room.gender };
      const { gender = room.gender, ...show } = await room.engine.make(order, look);
      await room.readCatalog();
      const switched = gender === room.gender ? {} : switchGender(room.state, gender);
      await room.redress({ ...switched, ...show, headOnly: false });
    } catch (error) {
      if (this.running === run) this.error = messageOf(error);
    }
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
