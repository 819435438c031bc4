import { createHash } from "node:crypto";

/** Random numbers that follow from a seed. Each purpose has its own, so that one's draws never shift another's. */
export class Dice {
  readonly #name: string;
  #draws = 0;

  constructor(seed: number, purpose: string) {
    this.#name = `${seed} ${purpose}`;
  }

  /** At least 0, and less than 1. */
  fraction(): number {
    return (
      createHash("sha256")
        .update(`${this.#name} ${this.#draws++}`)
        .digest()
        .readUInt32BE() /
      2 ** 32
    );
  }

  /** A whole number, both ends included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  pick<T>(choices: readonly [T, ...T[]]): T {
    return choices[this.between(0, choices.length - 1)] ?? choices[0];
  }

  shuffle<T>(items: readonly T[]): T[] {
    return items
      .map((item) => ({ item, order: this.fraction() }))
      .sort((a, b) => a.order - b.order)
      .map(({ item }) => item);
  }
}
