// An entry of its own, free of Node's modules, so that a browser can apply these rules before it sends anything.
export { isIgnoredPath } from "../recognise/ignored-path.ts";
export { whyNotMaterial } from "../sources/source-kind.ts";
