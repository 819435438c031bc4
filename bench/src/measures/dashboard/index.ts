import { coursePage } from "./course-page.ts";
import { media } from "./media.ts";
import { overview } from "./overview.ts";
import { parsing } from "./parsing.ts";
import { plan } from "./plan.ts";
import { timeline } from "./timeline.ts";
import { viewers } from "./viewers.ts";

export const DASHBOARD = [viewers, overview, coursePage, timeline, plan, media, parsing];
