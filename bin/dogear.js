#!/usr/bin/env node
import { switchOffTelemetry } from "../scripts/bootstrap/env.js";
import { prepare } from "../scripts/bootstrap/prepare.js";
import { exitWith } from "../scripts/bootstrap/run.js";

const args = process.argv.slice(2);
const command = args.find((arg) => !arg.startsWith("-"));
const wantsHelp = args.includes("--help") || args.includes("-h");
const servesDashboard = (command === "start" || command === "web") && !wantsHelp;

switchOffTelemetry();
await prepare(servesDashboard ? ["cli", "web"] : ["cli"]).catch(exitWith);
// In this same process, so that signals and the exit code need no forwarding.
await import(new URL("../apps/cli/dist/main.js", import.meta.url).href);
