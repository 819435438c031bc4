import type { NextConfig } from "next";
import { PHASE_DEVELOPMENT_SERVER } from "next/constants.js";

// Next's own bootstrap is an inline script. Nothing may be loaded from, sent to or framed by another site.
const contentPolicy = (isDev: boolean) =>
  [
    "default-src 'self'",
    // In development React rebuilds the server's stack traces with eval.
    `script-src 'self' 'unsafe-inline'${isDev ? " 'unsafe-eval'" : ""}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");

const securityHeaders = (isDev: boolean) => ({
  "Content-Security-Policy": contentPolicy(isDev),
  "X-Frame-Options": "DENY",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "same-origin",
});

const config = (phase: string): NextConfig => ({
  output: "standalone",
  // Or `npm run dev` would write files of its own into the checkout.
  agentRules: false,
  poweredByHeader: false,
  experimental: {
    // Pages are cached in memory alone, since the installed folder may be read-only.
    isrFlushToDisk: false,
    // A checkout seldom builds twice, and the first would stop to write 146 MB for the second.
    turbopackFileSystemCacheForBuild: false,
    // A build would write 54 MB of them, all of which assemble.ts leaves out.
    turbopackSourceMaps: phase === PHASE_DEVELOPMENT_SERVER,
    turbopackInputSourceMaps: phase === PHASE_DEVELOPMENT_SERVER,
  },
  images: { unoptimized: true },
  // `npm test` checks the types. A first `npm start` should not wait for that.
  typescript: { ignoreBuildErrors: true },
  headers: async () => [
    {
      source: "/:path*",
      headers: Object.entries(securityHeaders(phase === PHASE_DEVELOPMENT_SERVER)).map(([key, value]) => ({
        key,
        value,
      })),
    },
    {
      source: "/shared",
      headers: [
        { key: "Referrer-Policy", value: "no-referrer" },
        { key: "X-Robots-Tag", value: "noindex, nofollow" },
        { key: "Cache-Control", value: "private, no-store" },
      ],
    },
  ],
});

export default config;
