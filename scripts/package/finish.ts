import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { exitWith, root } from "../bootstrap/run.js";
import { writeNotices } from "./write-notices.ts";
import { writeTypes } from "./write-types.ts";

// What the package has and a checkout does not need.
const dist = join(root, "dist");
await mkdir(dist, { recursive: true });
await writeNotices(join(dist, "THIRD-PARTY-NOTICES.txt"));
await writeTypes(dist).catch(exitWith);
