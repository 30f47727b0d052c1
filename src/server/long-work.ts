import { statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Readable } from 'node:stream';
import type { ReadableStream as NodeStream } from 'node:stream/web';
import { setImmediate } from 'node:timers/promises';
import { InputError } from '../dice/index.ts';
import type { BackupKeeper, BackupView } from '../host/backups.ts';
import { HttpError } from '../host/errors.ts';
import type { LongWork, UnlistedCampaign } from '../host/long-work.ts';
import type { Reading } from '../host/readings.ts';
import { backUpIfDue, isDue, warnOfNoBackup } from '../storage/backups.ts';
import { keepDraftAs } from '../storage/campaign-file.ts';
import { discardLongDraft, fillAsItComes, startLongDraft } from '../storage/drafts.ts';
import { rethrowAbout } from '../storage/errors.ts';
import { backupsOf, campaignFilesIn, EXTENSION, onFile, openCampaignFile } from '../storage/index.ts';
import { downloadOf } from '../storage/large/download.ts';
import { lastEntryIn } from '../storage/repair.ts';
import { awaitsLongUpgrade } from '../storage/upgrade.ts';
import { packParcel, unpackParcel } from './parcels.ts';
import { sweepAfter } from './sweeping.ts';
import { TaskQueue } from './task-queue.ts';
import { doTask, type Task } from './tasks.ts';

/** A file up to this size is copied in less time than it takes to hand the work over. */
const SMALL_BYTES = 500_000;
const MINUTE_MS = 60_000;

/** The long work of one folder of campaigns. */
export class FolderWork implements LongWork, BackupKeeper {
  private readonly folder: string;
  private readonly inOneProcess: boolean;
  /** Odds and searches come with every keystroke, so they never queue behind a file. */
  private readonly queues = {
    questions: new TaskQueue({ idleMs: 30 * MINUTE_MS, interrupts: false }),
    files: new TaskQueue({ idleMs: MINUTE_MS / 2, interrupts: true }),
    copies: new TaskQueue({ idleMs: 0, interrupts: true, isFrugal: true }),
    backups: new TaskQueue({ idleMs: 0, interrupts: false }),
  };
  /** When each campaign was last sent to be backed up. */
  private readonly sentAt = new Map<string, number>();
  private readonly upgrades = new Map<string, Promise<unknown>>();

  constructor(folder: string, inOneProcess: boolean) {
    this.folder = folder;
    this.inOneProcess = inOneProcess;
  }

  download(id: string) {
    const path = this.pathOf(id);
    const pieces = downloadOf(path);
    const body = new ReadableStream<Uint8Array>({
      async pull(stream) {
        await setImmediate();
        const piece = pieces.next();
        if (piece.done) stream.close();
        else stream.enqueue(sweepAfter(Buffer.from(piece.value)));
      },
      cancel: () => void pieces.return(),
    });
    return { body, roughBytes: Math.round((sizeOf(path) * 4) / 3) };
  }

  async receive(upload: ReadableStream<Uint8Array>, signal: AbortSignal): Promise<UnlistedCampaign> {
    const path = startLongDraft(this.folder);
    try {
      const pieces = Readable.fromWeb(upload as NodeStream, { signal }).map(sweepAfter);
      await fillAsItComes(path, pieces).catch((fault) => {
        if (!['open', 'write', 'fdatasync'].includes(fault.syscall)) throw new InputError('The upload was cut off.');
        rethrowAbout(this.folder, fault);
      });
      return await this.draftFrom('unpack', path, signal);
    } finally {
      await discardAside(path);
    }
  }

  copy(id: string, signal: AbortSignal): Promise<UnlistedCampaign> {
    return this.draftFrom('copy', this.pathOf(id), signal);
  }

  backups(id: string): BackupView[] {
    return backupsOf(this.pathOf(id)).map(({ path, ...rest }) => ({
      name: basename(path),
      ...rest,
      last: lastEntryIn(path),
    }));
  }

  async restore(id: string, name: string): Promise<void> {
    const path = this.pathOf(id);
    const backup = backupsOf(path).find((each) => basename(each.path) === name)?.path;
    if (!backup) throw new HttpError('not-found', `There is no backup called "${name}".`);
    await this.run('backups', { kind: 'restore', path, backup });
  }

  read(id: string, reading: Reading, signal: AbortSignal): Promise<unknown> {
    const path = this.pathOf(id);
    if (reading.name === 'import' || reading.name === 'importPreview') return this.readUpload(path, reading, signal);
    return this.run(reading.name === 'export' ? 'files' : 'questions', { kind: 'read', path, reading }, signal);
  }

  upgrading(): string[] {
    return [...this.upgrades.keys()].map((path) => basename(path));
  }

  /** For before a file is opened. If the upgrade fails, the opening says why. */
  async upgradeIfLong(path: string): Promise<void> {
    if (!this.upgrades.has(path) && awaitsLongUpgrade(path)) {
      const done = this.run('backups', { kind: 'upgrade', path }).catch(() => {});
      this.upgrades.set(
        path,
        done.then(() => this.upgrades.delete(path)),
      );
    }
    await this.upgrades.get(path);
  }

  /** For after each change. One that fails is tried again a minute later. */
  backUpIfDue(path: string): void {
    try {
      if (Math.abs(Date.now() - (this.sentAt.get(path) ?? 0)) < MINUTE_MS || !isDue(path)) return;
      this.sentAt.set(path, Date.now());
      if (sizeOf(path) <= SMALL_BYTES) backUpIfDue(path);
      else this.run('backups', { kind: 'back-up', path }).catch(warnOfNoBackup);
    } catch (fault) {
      warnOfNoBackup(fault as Error);
    }
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.queues).map((queue) => queue.close()));
  }

  private run(queue: keyof FolderWork['queues'], task: Task, signal?: AbortSignal): Promise<unknown> {
    return this.inOneProcess ? doTask(task) : this.queues[queue].run(task, signal);
  }

  private async readUpload(path: string, reading: Reading, signal: AbortSignal): Promise<unknown> {
    const parcel = startLongDraft(this.folder);
    try {
      const input = await packParcel(reading.input, 'file', parcel).catch((fault) => rethrowAbout(this.folder, fault));
      const result = await this.run('files', { kind: 'read', path, reading: { ...reading, input }, parcel }, signal);
      return await unpackParcel(result, 'picture', parcel);
    } finally {
      await discardAside(parcel);
    }
  }

  private async draftFrom(kind: 'unpack' | 'copy', path: string, signal: AbortSignal): Promise<UnlistedCampaign> {
    const draft = startLongDraft(this.folder);
    const discard = () => discardLongDraft(draft);
    try {
      const task = { kind, path, draft };
      await (sizeOf(path) <= SMALL_BYTES ? doTask(task) : this.run('copies', task, signal));
    } catch (fault) {
      discard();
      throw fault;
    }
    const open = () => openCampaignFile(draft, undefined, () => {});
    return { open, discard, keepAs: (id) => keepDraftAs(join(this.folder, id + EXTENSION), draft) };
  }

  /** An id is looked up among the files, never made into a path. */
  private pathOf(id: string): string {
    const path = campaignFilesIn(this.folder).find((each) => basename(each, EXTENSION) === id);
    if (!path) throw new HttpError('not-found', `There is no campaign called "${id}".`);
    return path;
  }
}

/** Freeing the blocks of a large file takes a while, so that is left to another thread. */
async function discardAside(draft: string): Promise<void> {
  await rm(draft, { force: true }).catch(() => {});
  discardLongDraft(draft);
}

const sizeOf = (path: string) => onFile(path, () => statSync(path).size);
