export { addTo, groupBy, sum } from "./collections.ts";
export { capitalise, count, counted, list, sharedStart } from "./words.ts";
