import type { Outputs } from "@dogear/api";
import { formatSeconds } from "@/format/time.ts";
import { count, formatMoney } from "@/format/words.ts";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";
import type { Survey } from "./connection-form.ts";

export function SurveyFacts({ survey }: { survey: Survey }) {
  const { model, server, contextTokens, outputTokens, reasons } = survey;
  const tokens = (limit: number | undefined) => (limit ? count(limit, "token") : "Not known");
  const facts = {
    Price: describeRates(survey),
    Context: tokens(contextTokens),
    "Longest reply": tokens(outputTokens),
    Effort: model.effort ?? (reasons && "The model's own default"),
    Server: server,
  };
  return (
    <dl className="flex flex-wrap gap-x-8 gap-y-2">
      {Object.entries(facts).map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt className="text-muted text-xs">{name}</dt>
              <dd className="first-letter:uppercase">{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function describeRates({ model: { rates }, local }: Survey): string {
  if (!rates) return "Not known, so no budget can be kept";
  if (rates.input + rates.output === 0) return local ? "Free, on your own server" : "Free";
  return `$${rates.input} in and $${rates.output} out, per million tokens`;
}

export function SurveyNotices({ survey, error }: { survey: Survey | null | undefined; error: unknown }) {
  return (
    <>
      <ErrorNotice error={error} />
      {survey?.trouble && (
        <Notice tone="warn" title="Its server could not be asked">
          {survey.trouble}
        </Notice>
      )}
      {survey?.warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
    </>
  );
}

export function TestResult({ call, className }: { call: Outputs["model"]["test"]; className?: string }) {
  if (!call.ok) {
    return (
      <Notice tone="danger" title="The test call failed" className={className}>
        {call.message}
      </Notice>
    );
  }
  return (
    <Notice
      tone="good"
      title={call.simulated ? "The demo answered (simulated)" : "The model answered"}
      className={className}
    >
      <p className="line-clamp-3">
        {call.text.trim()
          ? `“${call.text.trim()}”`
          : "It used its few tokens without writing a word, as a reasoning model may."}
      </p>
      <p className="text-muted text-xs">
        {formatSeconds(call.seconds)} · {formatMoney(call.costUsd, call.simulated)}
      </p>
    </Notice>
  );
}
