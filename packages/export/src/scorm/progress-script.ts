/**
 * What a learner has done, and how it is reported. SCORM 1.2 keeps 4,096 characters of suspend data. Each page takes
 * one, so the largest course, of 2,000 lessons with a quiz each, fits. The options last chosen follow if there is room.
 */
export const PROGRESS_SCRIPT = `
var DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
var BEST_MARK = DIGITS.length - 2;
var SUSPEND_LIMIT = 4096;

var lms = openLms();
var startedAt = Date.now();
var finished = false;
var recording = !/^(browse|review)$/.test(lms.get("cmi.core.lesson_mode"));
var masteryScore = parseFloat(lms.get("cmi.student_data.mastery_score"));
var pages = course.pages.map(function (page) {
  return { id: page.id, questions: page.questions, done: false, best: 0, chosen: null };
});

// A quiz with more questions than there are digits keeps its best in proportion.
function marksPerQuestion(page) { return Math.min(1, BEST_MARK / page.questions.length); }

function restore() {
  var saved = lms.get("cmi.suspend_data").split(".");
  if (saved[0] !== course.edition || !saved[1]) return;
  var chosen = (saved[2] || "").split("");
  pages.forEach(function (page, index) {
    var mark = DIGITS.indexOf(saved[1][index]);
    page.done = mark > 0;
    if (!page.done || page.questions.length === 0) return;
    page.best = Math.round((mark - 1) / marksPerQuestion(page));
    var own = chosen.splice(0, page.questions.length).map(function (digit) { return DIGITS.indexOf(digit); });
    if (own.length === page.questions.length && own.indexOf(-1) < 0) page.chosen = own;
  });
}

function suspendData() {
  var marks = "", chosen = "";
  pages.forEach(function (page) {
    marks += page.done ? DIGITS[1 + Math.round(page.best * marksPerQuestion(page))] : "0";
    if (page.done) page.questions.forEach(function (_, index) { chosen += (page.chosen && DIGITS[page.chosen[index]]) || "-"; });
  });
  var needed = course.edition + "." + marks;
  return needed.length + 1 + chosen.length <= SUSPEND_LIMIT ? needed + "." + chosen : needed;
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

function reportAnswers(page) {
  var count = parseInt(lms.get("cmi.interactions._count"), 10);
  if (!recording || finished || isNaN(count)) return;
  page.questions.forEach(function (question, index) {
    var prefix = "cmi.interactions." + (count + index) + ".";
    var letter = function (option) { return DIGITS[10 + (option % 26)]; };
    lms.set(prefix + "id", page.id + "-q" + (index + 1));
    lms.set(prefix + "type", "choice");
    lms.set(prefix + "correct_responses.0.pattern", letter(question.answer));
    lms.set(prefix + "student_response", letter(page.chosen[index]));
    lms.set(prefix + "result", page.chosen[index] === question.answer ? "correct" : "wrong");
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
