import { invokingNpm } from "../bootstrap/env.js";
import { prepareAll } from "../bootstrap/prepare.js";
import { exitWith, SetupError } from "../bootstrap/run.js";

// npm's `prepare` script, which is the only one that an install from a git URL runs before it packs.
const { command, isGlobal } = invokingNpm();
if (isGlobal && command === "install") {
  // npm 10 and 11 report success, and leave a link to the clone that they have just deleted.
  exitWith(
    new SetupError(
      "npm cannot install Dogear globally from its sources. In a clone, run `npm run package`, and install the tarball that it makes.",
    ),
  );
}
// npm 10 also runs it for each `npx dogear`, even with scripts off.
if (command !== "exec") await prepareAll().catch(exitWith);
