import type { Effort } from "./provider.ts";

/** What the vendors' docs say of a model, and their servers do not. Last checked in December 2026. */
export interface Habits {
  /** It reasons unless it is told not to, inside the token limit. */
  reasons: boolean;
  efforts: Effort[];
  /** Its tokens for a text, over those of a model that takes four bytes for each. */
  tokenFactor: number;
  /** Its tokenizer has 200,000 entries or more, and so takes far fewer tokens for most other scripts. */
  largeVocabulary: boolean;
  /** A shorter prefix is not cached. */
  shortestCachedTokens: number;
  /** Its cache matches only at the breakpoints that a request marks. */
  cacheBreakpoints: boolean;
}

const THREE_EFFORTS: Effort[] = ["low", "medium", "high"];
const FIVE_EFFORTS: Effort[] = [...THREE_EFFORTS, "xhigh", "max"];

const USUAL: Habits = {
  reasons: false,
  efforts: [],
  tokenFactor: 1,
  largeVocabulary: false,
  shortestCachedTokens: 1024,
  cacheBreakpoints: false,
};

/** Every row that matches applies, the later over the earlier. */
const FAMILIES: [RegExp, Partial<Habits>][] = [
  [/^claude-(opus-4-[5-9]|sonnet-4-6)/, { efforts: THREE_EFFORTS }],
  [/^claude-(opus-4-[56]|haiku-4-5)/, { shortestCachedTokens: 4096 }],
  [/^claude-opus-4-[78]/, { tokenFactor: 1.3 }],
  [/^claude-[a-z]+-[5-9]/, { reasons: true, efforts: FIVE_EFFORTS, tokenFactor: 1.3 }],
  [/^claude-(opus|fable|mythos)-[5-9]/, { shortestCachedTokens: 512 }],
  [/^(o[134]\b|gpt-[5-9]|gpt-oss)(?!.*chat)/, { reasons: true, efforts: THREE_EFFORTS }],
  [/^gpt-(5\.[6-9]|[6-9])/, { efforts: FIVE_EFFORTS, cacheBreakpoints: true }],
  [
    /^(deepseek-(r1|reasoner|v[4-9])|qwq|qwen3(?!.*(instruct|coder))|magistral|grok-[4-9]|glm-(4\.[5-9]|[5-9])|kimi-k(2\.[5-9]|[3-9])|minimax-m)|thinking/,
    { reasons: true },
  ],
  [/^gemini-(2\.5|[3-9])/, { reasons: true, efforts: THREE_EFFORTS }],
  [/^(o[134]\b|gpt-(4o|4\.|[5-9]|oss)|gemini|gemma)/, { largeVocabulary: true }],
];

/** A reseller puts the vendor in front: "anthropic/claude-sonnet-5-6", or "us.anthropic.claude-sonnet-5-6". */
function bareName(name: string): string {
  return name.toLowerCase().replace(/^.*\/|^(?:[a-z]+\.)+/, "");
}

export function habitsOf(name: string): Habits {
  const bare = bareName(name);
  return Object.assign(
    {},
    USUAL,
    ...FAMILIES.flatMap(([family, habits]) => (family.test(bare) ? [habits] : [])),
  );
}

export interface Retirement {
  stage: "legacy" | "retiring" | "retired";
  /** The day, as YYYY-MM-DD. */
  on?: string | undefined;
  successor?: string | undefined;
}

const RETIREMENTS: [RegExp, Retirement][] = [
  [/^gpt-4\.1(-\d{4}-\d\d-\d\d)?$/, { stage: "retiring", on: "2027-01-14", successor: "gpt-6-luna" }],
  [/^claude-sonnet-4-6$/, { stage: "legacy", successor: "claude-sonnet-5-6" }],
];

export function retirementOf(name: string): Retirement | undefined {
  return RETIREMENTS.find(([model]) => model.test(bareName(name)))?.[1];
}
