// Loaded into a dashboard with --import. At each SIGUSR2 it prints a reading, and begins the next.
import { monitorEventLoopDelay } from "node:perf_hooks";

const delay = monitorEventLoopDelay({ resolution: 5 });
delay.enable();
let readings = 0;
// Sampled, because the system's own peak starts from that of the parent process.
let peakBytes = 0;
setInterval(() => {
  peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
}, 5).unref();

process.on("SIGUSR2", () => {
  const reading = {
    residentBytes: process.memoryUsage.rss(),
    peakBytes,
    blockedMs: delay.max / 1e6,
  };
  delay.reset();
  peakBytes = 0;
  console.error(`probe ${++readings} ${JSON.stringify(reading)}`);
});
