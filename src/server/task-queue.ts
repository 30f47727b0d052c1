import { type ChildProcess, fork } from 'node:child_process';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../dice/index.ts';
import type { ApiError } from '../host/api-types.ts';
import { HttpError } from '../host/errors.ts';
import { moduleOf, ruleSetIds } from '../rulesets/index.ts';
import type { Task } from './tasks.ts';

const WORKER = fileURLToPath(new URL(`./task-worker${extname(import.meta.url)}`, import.meta.url));
const TO_RUN_THE_SOURCE = WORKER.endsWith('.ts') ? ['--import', 'tsx'] : [];

export type Outcome = { readonly result: unknown } | ApiError;

interface Habits {
  /** How long the process waits for more work before it gives its memory back. */
  readonly idleMs: number;
  /** Whether a cancelled task is stopped half way, at the price of a new process for the next. */
  readonly interrupts: boolean;
  /** Whether it gives up about a quarter of its speed for a third of its memory. */
  readonly isFrugal?: boolean;
}

/**
 * Does tasks one after another in a process of their own. A thread would not do: stopping one inside SQLite ends the
 * whole program, and closing a file in one releases the locks that the others hold on it.
 */
export class TaskQueue {
  private readonly habits: Habits;
  private worker: ChildProcess | undefined;
  private turn: Promise<unknown> = Promise.resolve();
  private idle: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(habits: Habits) {
    this.habits = habits;
  }

  run(task: Task, signal?: AbortSignal): Promise<unknown> {
    const done = this.turn.then(() => this.runNow(task, signal));
    this.turn = done.catch(() => {});
    return done;
  }

  async close(): Promise<void> {
    this.closed = true;
    if (!this.habits.interrupts) await this.turn;
    this.stop();
    await this.turn;
    clearTimeout(this.idle);
  }

  private async runNow(task: Task, signal: AbortSignal | undefined): Promise<unknown> {
    if (this.closed || signal?.aborted) throw cancelled();
    clearTimeout(this.idle);
    const interrupt = () => this.habits.interrupts && this.stop();
    signal?.addEventListener('abort', interrupt);
    try {
      const outcome = await outcomeOf(this.worker?.connected ? this.worker : this.start(), task);
      if ('result' in outcome) return outcome.result;
      const { code, message, ...details } = outcome.error;
      throw new HttpError(code, message, details);
    } finally {
      signal?.removeEventListener('abort', interrupt);
      this.idle = setTimeout(() => this.stop(), this.habits.idleMs).unref();
    }
  }

  private start(): ChildProcess {
    const modules = ruleSetIds().flatMap((id) => moduleOf(id) ?? []);
    // A small young generation keeps the process small while large files pass through it.
    const heap = this.habits.isFrugal
      ? ['--max-semi-space-size=1', '--optimize-for-size']
      : ['--max-semi-space-size=2'];
    const execArgv = [...TO_RUN_THE_SOURCE, ...heap];
    this.worker = fork(WORKER, modules, { execArgv, serialization: 'advanced', stdio: ['ignore', 'ignore', 2, 'ipc'] });
    return this.worker;
  }

  private stop(): void {
    this.worker?.kill('SIGKILL');
    this.worker = undefined;
  }
}

const cancelled = () => new InputError('That was cancelled.');

function outcomeOf(worker: ChildProcess, task: Task): Promise<Outcome> {
  return new Promise<Outcome>((resolve, reject) => {
    const onExit = () => reject(worker.killed ? cancelled() : new Error(`The process for "${task.kind}" ended.`));
    worker.removeAllListeners('exit').removeAllListeners('error');
    worker.once('message', resolve).once('exit', onExit).on('error', reject).send(task);
  });
}
