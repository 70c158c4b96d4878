/**
 * Runs the work, or waits for the tab that is running it. A tab that has waited does not look at
 * storage to decide, since the lock can reach it before the other tab's writes do.
 */
export async function runInOneTab(name: string, work: () => Promise<void>): Promise<void> {
  // Web Locks are unavailable on pages served over plain HTTP.
  if (!navigator.locks) return work();

  const hasRun = await navigator.locks.request(name, { ifAvailable: true }, async (lock) => {
    if (lock) await work();
    return lock !== null;
  });
  if (!hasRun) await navigator.locks.request(name, () => {});
}
