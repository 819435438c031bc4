/**
 * What a learner has done, and how it is reported. SCORM 1.2 keeps 4,096 characters of suspend data. Each page takes
 * one, so the largest course, of 2,000 lessons with a quiz each, fits. The answers last given follow if there is room.
 * An answer is a list of the options chosen, or the text typed.
 */
export const PROGRESS_SCRIPT = `
var DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
var BEST_MARK = DIGITS.length - 2;
var SUSPEND_LIMIT = 4096;

var lms = openLms();
var startedAt = Date.now();
var finished = false;
var recording = !/^(browse|review)$/.test(lms.get("cmi.core.lesson_mode")) && lms.get("cmi.core.credit") !== "no-credit";
var masteryScore = parseFloat(lms.get("cmi.student_data.mastery_score"));
var pages = course.pages.map(function (page) {
  return { id: page.id, questions: page.questions, done: false, best: 0, chosen: null };
});

// A quiz with more questions than there are digits keeps its best in proportion.
function marksPerQuestion(page) { return Math.min(1, BEST_MARK / page.questions.length); }

// As "comparable" in the formats package, which a test holds it to.
function comparable(typed) {
  return typed.normalize("NFC")
    .replace(/[\\uff01-\\uff5e]/g, function (wide) { return wide.normalize("NFKC"); })
    .replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\\s+/g, " ").trim()
    .replace(/([^. ])[.。]$/, "$1").toUpperCase().replace(/İ/g, "I");
}

function isRight(question, answer) {
  if (question.kind === "short") return question.accepted.map(comparable).indexOf(comparable(answer)) >= 0;
  return String(answer) === String(question.right);
}

// In letters, digits and underscores, since some systems mangle quotes and whatever is not ASCII.
function packAnswer(question, answer) {
  if (question.kind !== "short") return answer.map(function (option) { return DIGITS[option] || "-"; }).join("");
  return answer.replace(/[^a-z0-9]/gi, function (unit) { return "_" + unit.charCodeAt(0).toString(16).padStart(4, "0"); });
}

function unpackAnswer(question, packed) {
  if (!packed || packed.indexOf("-") >= 0) return null;
  if (question.kind !== "short") return packed.split("").map(function (digit) { return DIGITS.indexOf(digit); });
  return packed.replace(/_(....)/g, function (_, code) { return String.fromCharCode(parseInt(code, 16)); });
}

// An answer of one option takes one character. The others follow all of those, each after a dot.
function takesOne(question) { return question.kind === "choice" || question.kind === "true-false"; }

function restore() {
  var saved = lms.get("cmi.suspend_data").split(".");
  if (saved[0] !== course.edition || !saved[1]) return;
  var single = (saved[2] || "").split(""), longer = saved.slice(3);
  pages.forEach(function (page, index) {
    var mark = DIGITS.indexOf(saved[1][index]);
    page.done = mark > 0;
    if (!page.done || page.questions.length === 0) return;
    page.best = Math.round((mark - 1) / marksPerQuestion(page));
    var own = page.questions.map(function (question) { return unpackAnswer(question, (takesOne(question) ? single : longer).shift()); });
    if (own.indexOf(null) < 0) page.chosen = own;
  });
}

function suspendData() {
  var marks = "", single = "", longer = "";
  pages.forEach(function (page) {
    marks += page.done ? DIGITS[1 + Math.round(page.best * marksPerQuestion(page))] : "0";
    if (page.done) page.questions.forEach(function (question, index) {
      var packed = page.chosen ? packAnswer(question, page.chosen[index]) : "-";
      if (takesOne(question)) single += packed;
      else longer += "." + packed;
    });
  });
  var needed = course.edition + "." + marks;
  var whole = needed + "." + single + longer;
  return whole.length <= SUSPEND_LIMIT ? whole : needed;
}

function standing() {
  var done = 0, right = 0, asked = 0, tried = false;
  pages.forEach(function (page) {
    if (page.done) done++;
    if (page.done && page.questions.length > 0) tried = true;
    right += page.best;
    asked += page.questions.length;
  });
  return { done: done, complete: done === pages.length, score: tried ? Math.round((100 * right) / asked) : null };
}

function reportResult() {
  var now = standing();
  var judged = now.score !== null && masteryScore > 0;
  var status = !now.complete ? "incomplete" : !judged ? "completed" : now.score >= masteryScore ? "passed" : "failed";
  // A new edition, or a second look, never takes a result away.
  var was = lms.get("cmi.core.lesson_status");
  var earned = was === "passed" || (was === "completed" && status !== "passed");
  // An LMS with a mastery score would fail a learner on the score of half a course.
  var scored = now.score !== null && (now.complete || !judged);
  if (scored && !(earned && parseFloat(lms.get("cmi.core.score.raw")) > now.score)) {
    lms.set("cmi.core.score.min", 0);
    lms.set("cmi.core.score.max", 100);
    lms.set("cmi.core.score.raw", now.score);
  }
  return earned || lms.set("cmi.core.lesson_status", status);
}

// In the notation of SCORM 1.2, where braces mean that all of the options must be chosen.
function interactionOf(question, answer) {
  var letters = function (options) { return options.map(function (option) { return DIGITS[10 + (option % 26)]; }).join(","); };
  if (question.kind === "short") return { type: "fill-in", patterns: question.accepted, response: answer };
  if (question.kind === "true-false") return { type: "true-false", patterns: ["tf"[question.right[0]]], response: "tf"[answer[0]] };
  var pattern = letters(question.right);
  return { type: "choice", patterns: [question.right.length > 1 ? "{" + pattern + "}" : pattern], response: letters(answer) };
}

function reportAnswers(page) {
  var count = parseInt(lms.get("cmi.interactions._count"), 10);
  if (!recording || finished || isNaN(count)) return;
  page.questions.forEach(function (question, index) {
    var prefix = "cmi.interactions." + (count + index) + ".";
    var interaction = interactionOf(question, page.chosen[index]);
    lms.set(prefix + "id", page.id + "-q" + (index + 1));
    lms.set(prefix + "type", interaction.type);
    interaction.patterns.forEach(function (pattern, at) { lms.set(prefix + "correct_responses." + at + ".pattern", pattern); });
    lms.set(prefix + "student_response", interaction.response);
    lms.set(prefix + "result", isRight(question, page.chosen[index]) ? "correct" : "wrong");
  });
}

// All is sent at every step, since a browser may close without letting a page say anything more.
function save(bookmark) {
  if (!recording || finished) return true;
  var sent = [
    lms.set("cmi.core.lesson_location", bookmark),
    lms.set("cmi.suspend_data", suspendData()),
    reportResult(),
    lms.set("cmi.core.session_time", timespan(Date.now() - startedAt)),
    lms.set("cmi.core.exit", "suspend"),
    lms.commit()
  ];
  return sent.indexOf(false) < 0;
}

function finish(bookmark) {
  if (finished) return true;
  if (!save(bookmark)) return false;
  finished = true;
  return lms.finish();
}
`;
