const MAX_VALUES = 5_000_000;
const MAX_CHARACTERS = 100_000_000;
/** How many more values are read once a value has proved to be endless, or far too large. */
export const VALUES_IF_ENDLESS = 10_000;
/** How much may be written a second time, in all, of objects that link back to their parents. */
const MAX_REPEATED_CYCLES = 2000;

/**
 * Bounds one walk through a value. Objects that refer to each other can be reached along more paths than
 * could ever be written, so the budget decides whether an object that was seen before is written again.
 * Sizes are rough counts of characters.
 */
export class WalkBudget {
  #valuesLeft = MAX_VALUES;
  #size = 0;
  /** The size of what was written for the first time. */
  #freshSize = 0;
  #repeatedCycles = 0;
  #cycleCount = 0;
  #openRepeats = 0;
  readonly #seen = new Map<object, { size: number; hasCycle: boolean }>();

  get isSpent(): boolean {
    return this.#valuesLeft <= 0 || this.#size >= MAX_CHARACTERS;
  }

  /** Counts one value, without what it contains. */
  spend(key: string | number, value: unknown): void {
    const size =
      4 + (typeof key === 'string' ? key.length : 0) + (typeof value === 'string' ? value.length : 0);
    this.#valuesLeft--;
    this.#size += size;
    if (this.#openRepeats === 0) this.#freshSize += size;
  }

  /** Counts binary data, which is written whole or not at all. Returns whether it fits. */
  takeBytes(count: number): boolean {
    const size = 4 * count;
    if (this.#size + size > MAX_CHARACTERS) return false;
    this.#size += size;
    if (this.#openRepeats === 0) this.#freshSize += size;
    return true;
  }

  noteCycle(): void {
    this.#cycleCount++;
  }

  noteEndless(): void {
    this.#valuesLeft = Math.min(this.#valuesLeft, VALUES_IF_ENDLESS);
  }

  /** A sparse array can claim billions of items. */
  noteLength(length: number): void {
    if (length > MAX_VALUES) this.noteEndless();
  }

  /** Returns what to call once the object is written, or nothing if it must not be written again. */
  enter(value: object): (() => void) | undefined {
    const seen = this.#seen.get(value);
    if (!seen) {
      const [size, cycleCount] = [this.#size, this.#cycleCount];
      return () =>
        this.#seen.set(value, { size: this.#size - size, hasCycle: this.#cycleCount > cycleCount });
    }
    if (seen.hasCycle) {
      this.#cycleCount++;
      this.#repeatedCycles += seen.size;
      if (this.#repeatedCycles > MAX_REPEATED_CYCLES) return undefined;
    } else if (seen.size > 1000 + 4 * this.#freshSize) {
      // Only repeats inside repeats make an object far larger than all the data that was read.
      return undefined;
    }
    this.#openRepeats++;
    return () => this.#openRepeats--;
  }
}
