import {
  connectionsView,
  type ModelMenu,
  modelId,
  type Survey,
  surveyConnection,
  surveyEnvironment,
} from "@dogear/llm";
import type { Reader } from "@dogear/state";
import { count } from "../terminal/words.ts";
import type { Finding } from "./doctor.ts";

export async function checkEnvironmentModel(menu: ModelMenu): Promise<Finding> {
  const survey = await surveyEnvironment(menu);
  if (survey) return findingOf(survey, "Set DOGEAR_PRICE to see costs and keep a budget.");
  const hint =
    "For a real one, connect it under Admin → Model in the dashboard, or set DOGEAR_MODEL and its key.";
  return { status: "ok", message: "The demo model: its text and prices are simulated.", hint };
}

/** A check for each connection, by the name that it is reported under. */
export async function connectionChecks(db: Reader): Promise<[string, () => Promise<Finding>][]> {
  return (await connectionsView(db)).map(({ name, isDefault, workersWithout }) => [
    `connection ${name}`,
    async () => {
      const survey = await surveyConnection(db, name);
      const others = workersWithout.map(
        (worker) => `Its key cannot be decrypted by ${worker}. Give every machine the same DOGEAR_SECRET.`,
      );
      const finding = findingOf(
        { ...survey, warnings: [...survey.warnings, ...others] },
        "Set its price under Admin → Model.",
      );
      return isDefault ? { ...finding, message: `The default: ${finding.message}` } : finding;
    },
  ]);
}

function findingOf(survey: Survey, howToPrice: string): Finding {
  const { model, server, local, contextTokens, outputTokens, trouble, warnings } = survey;
  const { rates, effort } = model;
  const price = !rates
    ? "price unknown"
    : local && rates.input + rates.output === 0
      ? "free"
      : `at $${rates.input} in and $${rates.output} out for a million tokens`;
  const limit = (tokens: number | undefined) => (tokens ? count(tokens, "token") : "unknown");
  const message = [
    `${modelId(model)}${server ? ` on ${server}` : ""}, ${price}.`,
    `Context: ${limit(contextTokens)}. Longest reply: ${limit(outputTokens)}.`,
    ...(effort ? [`Effort: ${effort}.`] : []),
  ].join(" ");
  const hint = [trouble, ...warnings, !rates && howToPrice].filter(Boolean).join(" ");
  return hint ? { status: "warning", message, hint } : { status: "ok", message };
}
