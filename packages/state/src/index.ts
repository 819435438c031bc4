export { fingerprintWithin } from "./engine/agents/scope.ts";
export type { Schedule } from "./engine/dispatch/start-worker.ts";
export { canRun, liveOffers, liveWorkers, type WorkerView } from "./engine/dispatch/workers.ts";
export type { Execution, ExecutionResult } from "./engine/execution/execution.ts";
export { Executor } from "./engine/execution/executor.ts";
export type {
  Address,
  Agent,
  AgentIdentity,
  Limits,
  Message,
  ReceiveOptions,
} from "./engine/workflow/agent.ts";
export { asJson, NonRetryableError, StepFailed } from "./engine/workflow/failures.ts";
export { containStrays } from "./engine/workflow/strays.ts";
export {
  type AgentDefinition,
  type Amount,
  type Companion,
  type Conclusion,
  type DocumentSpec,
  defineWorkflow,
  type EventOptions,
  type ExpectedDocument,
  type PastAttempt,
  type RunContext,
  type StepContext,
  type StepOptions,
  type Version,
  type Workflow,
  type Written,
} from "./engine/workflow/workflow.ts";
export { defaultRetentionDays, MAX_RETENTION_DAYS, moveCheckpointsKept, runsPerWorker } from "./env.ts";
export {
  type AgentView,
  type Conversation,
  conversationSchema,
  type MessageView,
} from "./services/conversations/conversation.ts";
export type { FollowedAgent } from "./services/conversations/follower.ts";
export { ConversationReader, readConversations } from "./services/conversations/read-conversations.ts";
export { type Activity, sendSchema } from "./services/conversations/records.ts";
export { describeActivity, messageText } from "./services/conversations/words.ts";
export { Channel, Feed, feedOf } from "./services/feed/feed.ts";
export { EVERYTHING } from "./services/feed/read-stamps.ts";
export { describeBudgetAfterRestore } from "./services/history/carry-budget.ts";
export {
  type Damage,
  type DamagedWork,
  damagedAmong,
  damagedWork,
  documentOfKey,
  findDamage,
} from "./services/history/find-damage.ts";
export { forkInto } from "./services/history/fork.ts";
export type { RunCopying } from "./services/history/fork-run.ts";
export { editedAt, previewRestore, type RestoreChange } from "./services/history/preview-restore.ts";
export { type Marks, markCheckpoint, requireCheckpoint } from "./services/history/require-checkpoint.ts";
export { restoreCheckpoint, undoDocument } from "./services/history/restore.ts";
export { dismissNotices, listNotices, pruneNotices, type StoredNotice } from "./services/inbox/notices.ts";
export { repeat } from "./services/jobs/job-runner.ts";
export { readFacts, type WorkspaceFacts } from "./services/operations/read-facts.ts";
export { type CleanOptions, cleanWorkspace } from "./services/retention/clean-workspace.ts";
export { keepRun, readExpiry } from "./services/retention/expiry.ts";
export { idleWorkspaces, isCleaned, markCleaned } from "./services/retention/idle-workspaces.ts";
export { readStorage, type WorkspaceStorage } from "./services/retention/read-storage.ts";
export {
  type CleanupRule,
  DAY_MS,
  type Outlook,
  olderThan,
  retentionRule,
} from "./services/retention/rule.ts";
export { previewCleanup, type Scope } from "./services/retention/selection.ts";
export { addUp, describeTally, hasUnfinishedWork, isEmpty, type Tally } from "./services/retention/tally.ts";
export {
  type AuditFilter,
  auditFilterSchema,
  countAudit,
  exportAudit,
  readAudit,
} from "./services/settings/read-audit.ts";
export {
  changeTeamSettings,
  readTeamSettings,
  type TeamSettings,
} from "./services/settings/team-settings.ts";
export { type AttemptDetail, inspectAttempt, inspectStep, type Kept } from "./services/timeline/inspect.ts";
export { type Progress, readProgress } from "./services/timeline/read-progress.ts";
export { type LogEntry, readTimeline } from "./services/timeline/read-timeline.ts";
export type { Attempt, AttemptSpec, Charge, Failure, Setback } from "./store/attempts/attempt.ts";
export { monthSoFar } from "./store/attempts/ceiling.ts";
export { reserveExpense } from "./store/attempts/expenses.ts";
export { CHARGES } from "./store/attempts/holds.ts";
export { PAST_PRICE, spentAgainstPrice } from "./store/attempts/price-limit.ts";
export {
  type AttemptView,
  type DocumentActivity,
  readActivity,
  readSamples,
  simulatedBefore,
} from "./store/attempts/read-attempts.ts";
export { type DraftPart, draftedSince, readDrafts, readStepDrafts } from "./store/attempts/read-drafts.ts";
export { listMonths, type MonthLine, readMonth } from "./store/attempts/read-month.ts";
export { readSpend, type Spend } from "./store/attempts/read-spend.ts";
export {
  addRevision,
  copyRevision,
  type NewRevision,
  revisionWrites,
} from "./store/documents/add-revision.ts";
export { type ApprovalView, addApproval, readApprovals } from "./store/documents/approvals.ts";
export {
  currentRevision,
  listDocuments,
  listRevisions,
  readContent,
  readCurrentOfKind,
  readEach,
  readIntact,
} from "./store/documents/read-documents.ts";
export type { Attributes } from "./store/documents/revision.ts";
export {
  bytesContent,
  type Content,
  deletedContent,
  type Provenance,
  type RevisionRef,
  type RevisionView,
  revisionRefSchema,
  type StreamedContent,
  textContent,
} from "./store/documents/revision.ts";
export { RevisionBatch } from "./store/documents/revision-batch.ts";
export { streamContent } from "./store/documents/stream-content.ts";
export { COMMITS, type FaultHook, type FaultPoint } from "./store/leases/fenced-writer.ts";
export { findLiveRun, waitOutDeadTerminals } from "./store/leases/find-live-run.ts";
export { type Holder, LEASE_MS, type Lease } from "./store/leases/lease.ts";
export { addAuditEntry, audit } from "./store/log/audit.ts";
export { AUDIT_ACTIONS, type AuditAction } from "./store/log/audit-actions.ts";
export { type CheckpointView, lastWorkCheckpoint, listCheckpoints } from "./store/log/checkpoints.ts";
export { addEvent, type EventDetail } from "./store/log/events.ts";
export { appendTo, appendToNew, appendWithin, type Log, type Reader, transact } from "./store/log/log.ts";
export { readOutputs } from "./store/log/read-outputs.ts";
export { claimRun, MAX_STALLED_TAKEOVERS } from "./store/moves/claim-run.ts";
export { type Confirmation, type Confirmed, confirmRun } from "./store/moves/confirm-run.ts";
export {
  AWAITING_ANSWER,
  AWAITING_EVENT,
  moveStatus,
  type PART_DONE,
  SLEEPING,
} from "./store/moves/move-run.ts";
export { answerQuestion, openQuestions, type Question } from "./store/moves/questions.ts";
export { archivedError, deleteWorkspace, setArchived } from "./store/moves/retire-workspace.ts";
export { type Receipt, sendEvent } from "./store/moves/send-event.ts";
export { askToStop, stopRun } from "./store/moves/stop-run.ts";
export { rewordNotices } from "./store/notices/add-notices.ts";
export type { NoticeKind } from "./store/notices/notice-kinds.ts";
export {
  type NewNotice,
  notify,
  settleNotices,
  withdrawNotices,
  withdrawNoticesAt,
} from "./store/notices/notify.ts";
export { handOverRunNotices } from "./store/notices/run-notices.ts";
export type { Answer } from "./store/runs/answers.ts";
export { countWork, countWorkAt, type WorkDone, type WorkHeld } from "./store/runs/count-work.ts";
export { FIRST_PHASE, isFinal, isLegal, LEGAL_MOVES } from "./store/runs/legal-moves.ts";
export { type AwaitedEvent, awaitedEvents, readSent } from "./store/runs/outside-events.ts";
export {
  isHeld,
  joinServices,
  latestRun,
  type Reason,
  type RunView,
  readRun,
  type StopRequest,
  servicesOf,
} from "./store/runs/read-runs.ts";
export { digest, hex, sameBytes, sha256, sha256OfStream } from "./store/values/digest.ts";
export { HOST, type Place, placeOfKey } from "./store/values/keys.ts";
export { formatMicros, formatUsd, inCents, toMicros, toUsd } from "./store/values/money.ts";
export { type Deferred, deferred, oneAtATime } from "./store/values/promises.ts";
export { type Shape, schemaOf, shapeOf, shapeSchema } from "./store/values/shape.ts";
export { splitAtWholeCharacter, storableText } from "./store/values/storable-text.ts";
