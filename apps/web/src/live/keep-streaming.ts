/** The part of a tRPC subscription's options that says how it is going. */
export interface StreamObserver<T> {
  onData(data: T): void;
  onError(error: unknown): void;
  onComplete(): void;
  onConnectionStateChange(state: { error: unknown }): void;
}

export type OpenStream<T> = (observer: StreamObserver<T>) => { unsubscribe(): void };

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 5000;
/** Every stream begins with an update. One that does not is being held back, as by a proxy that buffers. */
const FIRST_UPDATE_MS = 15_000;

/**
 * Keeps a stream open for as long as its tab can be seen, and returns the way to stop. A browser has six
 * connections to a host, which hidden tabs must not use up. It reconnects by itself because EventSource gives up
 * for good at the first error page, which is what a proxy serves while the dashboard restarts.
 */
export function keepStreaming<T>(
  open: OpenStream<T>,
  { onData, onLost }: { onData(data: T): void; onLost(error: unknown): void },
): () => void {
  let close = () => {};
  let failures = 0;

  function connect(): void {
    close();
    if (document.hidden) return;
    let current = true;
    let timer = setTimeout(() => lose(new Error("No update has arrived from Dogear.")), FIRST_UPDATE_MS);

    function lose(error: unknown): void {
      if (!current) return;
      close();
      const waitMs = Math.min(FIRST_RETRY_MS * 2 ** failures++, SLOWEST_RETRY_MS);
      // Spread out, so that everyone who lost the same server does not come back in the same instant.
      timer = setTimeout(connect, waitMs * (0.5 + Math.random() / 2));
      onLost(error);
    }

    const stream = open({
      onData(data) {
        if (!current) return;
        clearTimeout(timer);
        failures = 0;
        onData(data);
      },
      onError: lose,
      onComplete: () => lose(new Error("Dogear ended the connection.")),
      onConnectionStateChange: ({ error }) => error && lose(error),
    });
    close = () => {
      current = false;
      clearTimeout(timer);
      stream.unsubscribe();
    };
  }

  connect();
  document.addEventListener("visibilitychange", connect);
  window.addEventListener("online", connect);
  return () => {
    document.removeEventListener("visibilitychange", connect);
    window.removeEventListener("online", connect);
    close();
  };
}
