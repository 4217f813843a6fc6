const queues = new Map<string, Promise<unknown>>();

/**
 * Runs a read-and-write once this client's earlier ones for the same document are done, so that two quick clicks
 * never start from the same total. A task must not wait on another task for the same document.
 */
export function inTurn<T>({ uuid }: { uuid: string }, task: () => Promise<T>): Promise<T> {
  const result = (queues.get(uuid) ?? Promise.resolve()).then(task);
  const done = result
    .catch(() => undefined)
    .then(() => {
      if (queues.get(uuid) === done) queues.delete(uuid);
    });
  queues.set(uuid, done);
  return result;
}
