import { type Markup, markup, XML_DECLARATION } from "@dogear/formats/markdown";
import type { Book, Page, Question } from "../book/book.ts";
import { simulatedNotice } from "../book/page-markup.ts";
import { forLms, lmsTitle } from "./lms-markup.ts";

const PROFILES: Record<Question["kind"], string> = {
  choice: "cc.multiple_choice.v0p1",
  several: "cc.multiple_response.v0p1",
  "true-false": "cc.true_false.v0p1",
  short: "cc.fib.v0p1",
};

const RESPONSE = "response1";
/** Canvas knows a question's general feedback by this word. */
const FEEDBACK = "general_fb";

/** A quiz in Common Cartridge's profile of QTI 1.2, for a file that is one folder down. */
export function assessment(book: Book, page: Page, id: string): Markup {
  // A question may be used again without its quiz, so each says that it is simulated.
  const notice = page.simulated && simulatedNotice(book);
  const items = page.questions.map((question, index) =>
    item(question, notice, `${id}-q${index + 1}`, markup`${lmsTitle(page.title)} (${index + 1})`),
  );
  return markup`${XML_DECLARATION}
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="${id}" title="${lmsTitle(page.title)}">
${metadata({ cc_profile: "cc.exam.v0p1", qmd_assessmenttype: "Examination", qmd_scoretype: "Percentage", cc_maxattempts: "unlimited" })}
<section ident="${id}-section">
${items}</section>
</assessment>
</questestinterop>
`;
}

function metadata(fields: Record<string, string>): Markup {
  const entries = Object.entries(fields).map(
    ([label, entry]) =>
      markup`<qtimetadatafield><fieldlabel>${label}</fieldlabel><fieldentry>${entry}</fieldentry></qtimetadatafield>`,
  );
  return markup`<qtimetadata>${entries}</qtimetadata>`;
}

function item(question: Question, notice: Markup | false, id: string, title: Markup): Markup {
  const { kind, hint, explanation } = question;
  const asked = markup`${notice}${question.question}${hint !== undefined && markup`<p><em>${hint}</em></p>`}`;
  return markup`<item ident="${id}" title="${title}">
<itemmetadata>${metadata({ cc_profile: PROFILES[kind], cc_weighting: "1" })}</itemmetadata>
<presentation>
${material(asked)}
${response(question)}
</presentation>
<resprocessing>
<outcomes><decvar varname="SCORE" vartype="Decimal" minvalue="0" maxvalue="100"/></outcomes>
${explanation && markup`<respcondition continue="Yes"><conditionvar><other/></conditionvar><displayfeedback feedbacktype="Response" linkrefid="${FEEDBACK}"/></respcondition>`}
<respcondition continue="No"><conditionvar>${rightResponse(question)}</conditionvar><setvar action="Set" varname="SCORE">100</setvar></respcondition>
</resprocessing>
${explanation && markup`<itemfeedback ident="${FEEDBACK}"><flow_mat>${material(explanation)}</flow_mat></itemfeedback>`}
</item>
`;
}

/** The HTML is itself the text of an element, so it is escaped once more. */
function material(html: Markup): Markup {
  const text = forLms(html).text.replace(/ src="(?=images\/)/g, () => ' src="$IMS-CC-FILEBASE$../');
  return markup`<material><mattext texttype="text/html">${text}</mattext></material>`;
}

/** Moodle refuses the whole cartridge if true and false go by any other names. */
function optionId({ kind }: Question, index: number): string {
  return kind === "true-false" ? String(index === 0) : `option${index + 1}`;
}

function response(question: Question): Markup {
  const { kind, options } = question;
  if (kind === "short")
    return markup`<response_str ident="${RESPONSE}" rcardinality="Single"><render_fib><response_label ident="answer1" rshuffle="No"/></render_fib></response_str>`;
  // Moodle takes a bare 0 for no text.
  const labels = options.map(
    (option, index) =>
      markup`<response_label ident="${optionId(question, index)}">${material(kind === "true-false" ? option : markup`<span class="plain">${option}</span>`)}</response_label>\n`,
  );
  return markup`<response_lid ident="${RESPONSE}" rcardinality="${kind === "several" ? "Multiple" : "Single"}"><render_choice>\n${labels}</render_choice></response_lid>`;
}

function rightResponse(question: Question): Markup {
  const { kind, options, right, accepted } = question;
  const equals = (value: string, byCase: "Yes" | "No") =>
    markup`<varequal respident="${RESPONSE}" case="${byCase}">${value}</varequal>`;
  // Moodle drops the answer 0, but not this spelling of it, which it then decodes.
  if (kind === "short")
    return markup`${[...accepted, ...(accepted.includes("0") ? ["&#48;"] : [])].map((answer) => equals(answer, "No"))}`;

  // Moodle counts only those of several right options that say case="Yes".
  const chose = (index: number) => equals(optionId(question, index), "Yes");
  if (kind !== "several") return markup`${right.map(chose)}`;
  const each = options.map((_, index) =>
    right.includes(index) ? chose(index) : markup`<not>${chose(index)}</not>`,
  );
  return markup`<and>${each}</and>`;
}
