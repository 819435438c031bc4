export { type Cleanup, cleanOnSchedule, cleanUp, cleanupSchedule, planCleanup } from "./cleanup/clean-up.ts";
export { archiveWorkspace, deleteForGood, keepState, readKeeping } from "./cleanup/keep-or-retire.ts";
export { storageView } from "./cleanup/weigh-cleanup.ts";
export { letterOfNotice } from "./inbox/describe-notice.ts";
export { chooseMail, readInbox, readMailChoice } from "./inbox/inbox.ts";
export { Kinds } from "./kinds/kinds.ts";
export type {
  PricedResume,
  StateFiles,
  TimelineNames,
  WorkspaceKind,
  WorkspaceRef,
} from "./kinds/workspace-kind.ts";
export { LiveView, watchAgents } from "./live/live-view.ts";
export { readOverview, watchOverview } from "./overview/read-overview.ts";
export { overviewQuerySchema, selectRows } from "./overview/select-rows.ts";
export { changeSettings, settingsSchema, spendView } from "./spend/spend.ts";
export { quoteSeveral, resumeSeveral, stopWorkspace } from "./steering/stop-and-resume.ts";
export type { TimelineEntry } from "./timeline/entries.ts";
export { inspectCall, inspectPlainStep } from "./timeline/inspect.ts";
export { readOpening, readRunTimeline, watchTimeline } from "./timeline/run-timeline.ts";
