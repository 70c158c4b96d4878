/** Gathers what is added within one turn of the event loop, since each message costs a system call. */
export function inBatches<Item>(send: (items: Item[]) => void): (item: Item) => void {
  const items: Item[] = [];
  return (item) => {
    if (items.push(item) === 1) setImmediate(() => send(items.splice(0)));
  };
}
