const queues = new Map<string, Promise<unknown>>();

/**
 * Runs a read-and-write once this client's earlier ones in the same queue are done, so that two quick clicks never
 * start from the same total. Each document has a queue, and so has any name. A task must not wait on its own queue.
 */
export function inTurn<T>(queue: { uuid: string } | string, task: () => Promise<T>): Promise<T> {
  const name = typeof queue === "string" ? queue : queue.uuid;
  const result = (queues.get(name) ?? Promise.resolve()).then(task);
  const done = result
    .catch(() => undefined)
    .then(() => {
      if (queues.get(name) === done) queues.delete(name);
    });
  queues.set(name, done);
  return result;
}
