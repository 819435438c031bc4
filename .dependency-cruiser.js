/** The direction of imports, types included. docs/architecture.md explains the layers. */

/** The packages that each one's source may import, besides `basics`, `errors` and `log`. */
const MAY_IMPORT = {
  "packages/basics": [],
  "packages/errors": [],
  "packages/log": [],
  "packages/db": [],
  "packages/formats": [],
  "packages/state": ["db"],
  "packages/llm": ["db", "state"],
  "packages/workspaces": ["db", "state", "llm"],
  "packages/workflows": ["db", "state", "llm", "workspaces"],
  "packages/course": ["db", "state", "llm", "workspaces", "formats"],
  "packages/export": ["db", "state", "formats", "course"],
  "packages/api": ["db", "state", "llm", "workspaces", "workflows", "formats", "course", "export"],
  "apps/worker": ["db", "state", "llm", "workspaces", "workflows", "course"],
  "apps/cli": [
    "db",
    "state",
    "llm",
    "workspaces",
    "workflows",
    "formats",
    "course",
    "export",
    "api",
    "worker",
  ],
  "apps/web": ["state", "workspaces", "formats", "course", "export", "api"],
};

/** Each folder imports only those listed before it. */
const LAYERS = {
  "packages/state/src": ["store", "services", "engine"],
  "packages/course/src": ["model", "prompts", "kinds", "identity", "plan", "files", "write", "actions"],
};

/** @param {string[]} names */
const anyOf = (names) => `(${names.join("|")})`;

/**
 * @param {string} name
 * @param {import("dependency-cruiser").IFromRestriction} from
 * @param {import("dependency-cruiser").IToRestriction} to
 */
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    {
      ...forbid("folders-import-one-way", {}, { circular: true }),
      scope: "folder",
    },
    ...Object.entries(MAY_IMPORT).map(([folder, others]) =>
      forbid(
        "packages-import-one-way",
        { path: `^${folder}/` },
        {
          path: "^(apps|packages|scripts|e2e)/",
          pathNot: [
            `^${folder}/(src/|package.json)`,
            "node_modules",
            `^\\w+/${anyOf(["basics", "errors", "log", ...others])}/src/`,
          ],
        },
      ),
    ),
    ...Object.entries(LAYERS).flatMap(([root, layers]) =>
      layers
        .slice(0, -1)
        .map((layer, index) =>
          forbid(
            "layers-import-downward",
            { path: `^${root}/${layer}/` },
            { path: `^${root}/${anyOf(layers.slice(index + 1))}/` },
          ),
        ),
    ),
    forbid(
      "only-its-entry-points",
      { path: "^(\\w+/\\w+)/" },
      {
        path: "^(apps|packages)/",
        pathNot: "^$1/",
        dependencyTypes: ["local"],
        dependencyTypesNot: ["aliased"],
      },
    ),
    forbid(
      "the-dashboard-calls-the-api",
      { path: "^apps/web/" },
      { path: ["^packages/(state|course|workspaces|export)/src/index\\.ts$"] },
    ),
    forbid(
      "no-web-below-the-api",
      { path: "^packages/", pathNot: "^packages/(api|testing)/" },
      { path: "^node_modules/(next|react|@trpc)/" },
    ),
    forbid(
      "models-only-in-llm",
      { pathNot: "^packages/(llm|testing)/" },
      { path: "^node_modules/(openai|@anthropic-ai)/" },
    ),
    forbid("resolvable", {}, { couldNotResolve: true }),
  ],
  options: {
    parser: "tsc",
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.imports.json" },
    doNotFollow: { path: "node_modules|/generated/" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
    },
    skipAnalysisNotInRules: true,
  },
};
