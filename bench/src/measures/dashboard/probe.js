// Loaded into a dashboard with --import. At each SIGUSR2 it prints a reading, and begins the next.
import { monitorEventLoopDelay } from "node:perf_hooks";

const delay = monitorEventLoopDelay({ resolution: 5 });
delay.enable();
let readings = 0;

process.on("SIGUSR2", () => {
  const reading = {
    residentBytes: process.memoryUsage.rss(),
    peakBytes: process.resourceUsage().maxRSS * 1024,
    blockedMs: delay.max / 1e6,
  };
  delay.reset();
  console.error(`probe ${++readings} ${JSON.stringify(reading)}`);
});
