import { explained } from '../host/errors.ts';
import { loadRulesModule } from '../storage/rules-module.ts';
import type { Outcome } from './task-queue.ts';
import { doTask, type Task } from './tasks.ts';

const loaded = (async () => {
  for (const module of process.argv.slice(2)) await loadRulesModule(module);
})();

process.on('message', async (task: Task) => {
  await loaded;
  const toTheGm = task.kind !== 'read' || task.reading.viewer.role === 'gm';
  const outcome: Outcome = await doTask(task).then(
    (result) => ({ result }),
    (fault) => ({ error: explained(fault, toTheGm) }),
  );
  if (process.connected) process.send?.(outcome);
});
