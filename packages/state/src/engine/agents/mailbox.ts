import { deferred } from "../../store/values/promises.ts";

export interface Letter {
  /** Names its send, by key and fingerprint. */
  id: string;
  from: string;
  body: unknown;
  /** Commit order, except that no letter overtakes its sender's earlier ones. */
  rank: number;
  /** Where in the log an earlier lease committed it. Zero if this one did. */
  replayedFrom: number;
}

interface Receiver {
  from: string | undefined;
  /** The letter that this receive took under an earlier lease. */
  recorded: string | undefined;
  resolve(letter: Letter | undefined): void;
}

/**
 * One agent's messages. A letter is posted only once its send has committed, or been replayed, so a replayed
 * receive waits for its recorded letter like any other: nothing is ever received that this code did not send.
 */
export class Mailbox {
  readonly #letters: Letter[] = [];
  readonly #receivers = new Set<Receiver>();
  /** Letters that a recorded receive took. A new one waits behind them, so that each is delivered once. */
  readonly #spokenFor: Set<string>;

  constructor(taken: Iterable<string>) {
    this.#spokenFor = new Set(taken);
  }

  post(letter: Letter): void {
    this.#letters.splice(this.#letters.findLastIndex(({ rank }) => rank <= letter.rank) + 1, 0, letter);
    this.#deliver();
  }

  /** The next letter, if it is here already. */
  take(from: string | undefined): Letter | undefined {
    const letter = this.#due({ from, recorded: undefined });
    if (letter) this.#letters.splice(this.#letters.indexOf(letter), 1);
    return letter;
  }

  /** Resolves to no letter if it is withdrawn, or if the recorded one turns out never to come. */
  expect(
    from: string | undefined,
    recorded?: string,
  ): { letter: Promise<Letter | undefined>; withdraw(): void } {
    const { promise, resolve } = deferred<Letter | undefined>();
    const receiver = { from, recorded, resolve };
    this.#receivers.add(receiver);
    this.#deliver();
    return { letter: promise, withdraw: () => this.#answer(receiver, undefined) };
  }

  /**
   * For when nothing else can move, which means that the code has changed since the record was made. Gives up
   * one piece of the record, and says whether it did. The higher the `doubt`, the less evidence it asks for.
   */
  forget(doubt: 1 | 2 | 3): boolean {
    for (const receiver of this.#receivers) {
      const first = this.#first(receiver.from);
      if (doubt === 1 && !receiver.recorded && first) this.#spokenFor.delete(first.id);
      else if (receiver.recorded && (doubt === 3 || (doubt === 2 && first)))
        this.#answer(receiver, undefined);
      else continue;
      this.#deliver();
      return true;
    }
    return false;
  }

  #first(from: string | undefined): Letter | undefined {
    return this.#letters.find((letter) => from === undefined || letter.from === from);
  }

  #due({ from, recorded }: Omit<Receiver, "resolve">): Letter | undefined {
    if (recorded === undefined) {
      const first = this.#first(from);
      return first && !this.#spokenFor.has(first.id) ? first : undefined;
    }
    // An agent's branches may replay their sends in another order than they made them. So the recorded letter
    // waits only behind one that was committed before it, or that changed code has put in front.
    const letter = this.#letters.find(({ id }) => id === recorded);
    const first =
      letter &&
      this.#letters.find(
        ({ from, replayedFrom }) => from === letter.from && replayedFrom <= letter.replayedFrom,
      );
    return first === letter ? letter : undefined;
  }

  #deliver(): void {
    for (const receiver of this.#receivers) {
      const letter = this.#due(receiver);
      if (!letter) continue;
      this.#letters.splice(this.#letters.indexOf(letter), 1);
      this.#answer(receiver, letter);
      // That may have uncovered the letter of a receiver that came before it.
      this.#deliver();
      return;
    }
  }

  #answer(receiver: Receiver, letter: Letter | undefined): void {
    this.#receivers.delete(receiver);
    receiver.resolve(letter);
  }
}
