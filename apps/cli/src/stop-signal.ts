const parentCheckMs = 500;

/** Ctrl-C, SIGTERM, or the end of the `npm start` that runs us. */
export function whenAskedToStop(): Promise<unknown> {
  return new Promise((resolve) => {
    // The listeners stay: npm passes Ctrl-C on, so it arrives twice.
    process.on('SIGINT', resolve).on('SIGTERM', resolve);

    // npm passes a signal only to its shell, and some shells die of it without telling us.
    if (process.env.npm_lifecycle_event !== 'start') return;
    const parent = process.ppid;
    setInterval(() => process.ppid !== parent && resolve('orphaned'), parentCheckMs).unref();
  });
}
