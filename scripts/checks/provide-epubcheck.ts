import { findOnPath } from "../bootstrap/env.js";
import { SetupError } from "../bootstrap/run.js";
import { installWithApt } from "./install-with-apt.ts";

/** Installs epubcheck, and Java with it, if there is none. */
export async function provideEpubcheck(): Promise<void> {
  if (!findOnPath("epubcheck") && findOnPath("apt-get"))
    await installWithApt("epubcheck").catch((error: Error) => console.error(error.message));
  if (findOnPath("epubcheck")) return;
  throw new SetupError("Could not install epubcheck. Install it yourself, as with `brew install epubcheck`.");
}
