/** One direction of a connection. Messages may be held or delayed, but never overtake each other. */
export class Lane {
  delayMs = 0;
  #held = false;
  #closed = false;
  #timer?: NodeJS.Timeout;
  readonly #queue: { due: number; deliver(): void }[] = [];

  get held(): boolean {
    return this.#held;
  }

  get waiting(): number {
    return this.#queue.length;
  }

  send(deliver: () => void): void {
    if (this.#closed) return;
    this.#queue.push({ due: Date.now() + this.delayMs, deliver });
    this.#drain();
  }

  hold(): void {
    this.#held = true;
  }

  release(): void {
    this.#held = false;
    this.#drain();
  }

  /** What is still on its way when a connection ends is lost. */
  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#queue.length = 0;
  }

  #drain(): void {
    clearTimeout(this.#timer);
    while (!this.#held && this.#queue.length > 0) {
      const wait = this.#queue[0].due - Date.now();
      if (wait > 0) {
        this.#timer = setTimeout(() => this.#drain(), wait);
        return;
      }
      this.#queue.shift()!.deliver();
    }
  }
}

/** One client's connection. The lanes are named as the client sees them. */
export interface Link {
  userId: string;
  outgoing: Lane;
  incoming: Lane;
  /** The link dies as the last of these writes arrives. That write is applied, and the client never hears of it. */
  writesLeft: number;
}
