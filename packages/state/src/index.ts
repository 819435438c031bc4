export type { Address, Agent, AgentIdentity, Limits, Message, ReceiveOptions } from "./agents/agent.ts";
export {
  type AgentView,
  type Conversation,
  conversationSchema,
  type MessageView,
} from "./agents/conversation.ts";
export type { FollowedAgent } from "./agents/follower.ts";
export { ConversationReader, readConversations } from "./agents/read-conversations.ts";
export { type Activity, sendSchema } from "./agents/records.ts";
export { describeActivity, messageText } from "./agents/words.ts";
export type { Attempt, AttemptSpec, Charge, Failure, Setback } from "./attempts/attempt.ts";
export { formatMicros, formatUsd, toMicros, toUsd } from "./attempts/money.ts";
export {
  type AttemptView,
  type DocumentActivity,
  readActivity,
  readSamples,
} from "./attempts/read-attempts.ts";
export { type DraftPart, readDrafts, readStepDrafts } from "./attempts/read-drafts.ts";
export { readSpend, type Spend } from "./attempts/read-spend.ts";
export { simulatedBefore } from "./attempts/simulated-before.ts";
export { AUDIT_ACTIONS, type AuditAction } from "./audit/actions.ts";
export { addAuditEntry, audit } from "./audit/add-audit-entry.ts";
export { exportAudit } from "./audit/export-audit.ts";
export { type AuditFilter, auditFilterSchema, countAudit, readAudit } from "./audit/read-audit.ts";
export { repeat } from "./dispatch/repeat.ts";
export type { Schedule } from "./dispatch/schedule.ts";
export { canRun, liveWorkers, type WorkerView } from "./dispatch/workers.ts";
export { addRevision, copyRevision, type NewRevision, revisionWrites } from "./documents/add-revision.ts";
export { type ApprovalView, addApproval, readApprovals } from "./documents/approvals.ts";
export {
  currentRevision,
  listDocuments,
  listRevisions,
  readContent,
  readCurrentOfKind,
  readIntact,
} from "./documents/read-documents.ts";
export { readEach } from "./documents/read-each.ts";
export type { Attributes } from "./documents/revision.ts";
export {
  bytesContent,
  type Content,
  deletedContent,
  type Provenance,
  type RevisionRef,
  type RevisionView,
  revisionRefSchema,
  type StreamedContent,
  streamedContent,
  textContent,
} from "./documents/revision.ts";
export { RevisionBatch } from "./documents/revision-batch.ts";
export { streamContent } from "./documents/stream-content.ts";
export { defaultRetentionDays, MAX_RETENTION_DAYS, moveCheckpointsKept, runsPerWorker } from "./env.ts";
export { type Deferred, deferred } from "./execution/deferred.ts";
export type { Execution, ExecutionResult } from "./execution/execution.ts";
export { Executor } from "./execution/executor.ts";
export { asJson, StepFailed } from "./execution/failures.ts";
export { HOST, type Place, placeOfKey } from "./execution/keys.ts";
export { listBriefly } from "./execution/list-briefly.ts";
export { fingerprintWithin } from "./execution/scope.ts";
export { containStrays } from "./execution/strays.ts";
export {
  type AgentDefinition,
  type Companion,
  type Conclusion,
  type DocumentSpec,
  defineWorkflow,
  type ExpectedDocument,
  type PastAttempt,
  type RunContext,
  type StepContext,
  type Version,
  type Workflow,
  type Written,
} from "./execution/workflow.ts";
export { Channel, Feed, feedOf } from "./feed/feed.ts";
export { EVERYTHING } from "./feed/read-stamps.ts";
export { describeBudgetAfterRestore } from "./history/carry-budget.ts";
export {
  type Damage,
  type DamagedWork,
  damagedAmong,
  damagedWork,
  documentOfKey,
  findDamage,
} from "./history/find-damage.ts";
export { forkInto } from "./history/fork.ts";
export type { RunCopying } from "./history/fork-run.ts";
export { type Marks, markCheckpoint } from "./history/mark-checkpoint.ts";
export { previewRestore, type RestoreChange } from "./history/preview-restore.ts";
export { readOutputs } from "./history/read-outputs.ts";
export { requireCheckpoint } from "./history/require-checkpoint.ts";
export { restoreCheckpoint, undoDocument } from "./history/restore.ts";
export { claimRun, MAX_STALLED_TAKEOVERS } from "./leases/claim-run.ts";
export { COMMITS, type FaultHook, type FaultPoint } from "./leases/fenced-writer.ts";
export { findLiveRun, waitOutDeadTerminals } from "./leases/find-live-run.ts";
export { type Holder, LEASE_MS, type Lease } from "./leases/lease.ts";
export { type CheckpointView, lastWorkCheckpoint, listCheckpoints } from "./log/checkpoints.ts";
export { addEvent, type EventDetail } from "./log/events.ts";
export { appendTo, appendToNew, appendWithin, type Log, type Reader, transact } from "./log/log.ts";
export { type CleanOptions, cleanWorkspace } from "./retention/clean-workspace.ts";
export { keepRun, readExpiry } from "./retention/expiry.ts";
export { idleWorkspaces, isCleaned, markCleaned } from "./retention/idle-workspaces.ts";
export { readStorage, type WorkspaceStorage } from "./retention/read-storage.ts";
export { type CleanupRule, DAY_MS, type Outlook, olderThan, retentionRule } from "./retention/rule.ts";
export { previewCleanup, type Scope } from "./retention/selection.ts";
export { addUp, describeTally, hasUnfinishedWork, isEmpty, type Tally } from "./retention/tally.ts";
export { type Confirmation, type Confirmed, confirmRun } from "./runs/confirm-run.ts";
export { countWork, countWorkAt, type WorkDone, type WorkHeld } from "./runs/count-work.ts";
export { FIRST_PHASE, isFinal, isLegal, LEGAL_MOVES } from "./runs/legal-moves.ts";
export { AWAITING_ANSWER, moveStatus, type Reason, SLEEPING } from "./runs/move-run.ts";
export { isHeld, latestRun, type RunView, readRun, type StopRequest } from "./runs/read-runs.ts";
export { askToStop, stopRun } from "./runs/stop-run.ts";
export { changeTeamSettings, readTeamSettings, type TeamSettings } from "./settings/team-settings.ts";
export { monthSoFar } from "./spending/ceiling.ts";
export { reserveExpense } from "./spending/expenses.ts";
export { PAST_PRICE, spentAgainstPrice } from "./spending/price-limit.ts";
export { listMonths, type MonthLine, readMonth } from "./spending/read-month.ts";
export { digest, sameBytes, sha256, sha256OfStream } from "./storage/digest.ts";
export { splitAtWholeCharacter, storableText } from "./storage/storable-text.ts";
export { type AttemptDetail, inspectAttempt, inspectStep, type Kept } from "./timeline/inspect.ts";
export { type Progress, readProgress } from "./timeline/read-progress.ts";
export { type LogEntry, readTimeline } from "./timeline/read-timeline.ts";
export type { Answer } from "./waiting/answers.ts";
export { answerQuestion, openQuestions, type Question } from "./waiting/questions.ts";
export { archivedError, setArchived } from "./workspaces/archive.ts";
export { deleteWorkspace } from "./workspaces/delete-workspace.ts";
export { readFacts, type WorkspaceFacts } from "./workspaces/read-facts.ts";
