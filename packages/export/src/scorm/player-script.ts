/** The player's screens: paging, the contents and the quizzes. */
export const PLAYER_SCRIPT = `
var labels = course.labels;
var current = 0;
var byId = function (id) { return document.getElementById(id); };
var all = function (parent, selector) { return Array.prototype.slice.call(parent.querySelectorAll(selector)); };
var indexOf = function (id) { return pages.findIndex(function (page) { return page.id === id; }); };
var links = all(byId("contents"), "a");

function openMenu(open) {
  document.body.classList.toggle("menu-open", open);
  byId("menu").setAttribute("aria-expanded", String(open));
}

function record() {
  if (recording) byId("message").textContent = save(pages[current].id) ? "" : labels.notSaved;
  var now = standing();
  byId("progress").value = now.done;
  byId("standing").textContent = now.complete ? labels.completed : now.done + "/" + pages.length;
  links.forEach(function (link, index) {
    link.classList.toggle("done", pages[index].done);
    link.setAttribute("aria-current", index === current ? "page" : "false");
  });
}

function show(index, target) {
  byId(pages[current].id).classList.remove("current");
  current = index;
  var section = byId(pages[index].id);
  section.classList.add("current");
  if (pages[index].questions.length === 0) pages[index].done = true;
  byId("previous").disabled = index === 0;
  byId("next").disabled = index === pages.length - 1;
  openMenu(false);
  record();
  var heading = section.querySelector("h1");
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  if (target && target !== section) target.scrollIntoView();
  else window.scrollTo(0, 0);
}

function rightAnswers(page) {
  return page.questions.filter(function (question, index) { return isRight(question, page.chosen[index]); }).length;
}

function drawQuiz(page) {
  var section = byId(page.id);
  all(section, ".questions > li").forEach(function (item, index) {
    var question = page.questions[index];
    var feedback = item.querySelector(".feedback");
    var answer = page.chosen && page.chosen[index];
    var verdict = !page.chosen ? "" : isRight(question, answer) ? "good" : "bad";
    all(item, "input").forEach(function (input, option) {
      input.disabled = page.chosen !== null;
      if (question.kind === "short") input.value = answer || "";
      else input.checked = page.chosen !== null && answer.indexOf(option) >= 0;
      input.parentNode.className = !page.chosen || question.kind === "short" ? verdict : question.right.indexOf(option) >= 0 ? "good" : input.checked ? "bad" : "";
    });
    feedback.innerHTML = page.chosen ? "<strong></strong> <bdi></bdi>" + question.explanation : "";
    if (!page.chosen) return;
    feedback.children[0].textContent = verdict === "good" ? labels.right : labels.wrong;
    feedback.children[0].className = verdict;
    feedback.children[1].textContent = question.kind === "short" && verdict === "bad" ? "(" + question.accepted[0] + ")" : "";
  });
  var shown = page.chosen ? rightAnswers(page) : page.best;
  section.querySelector(".result").textContent = page.done ? labels.score + ": " + shown + "/" + page.questions.length : "";
  section.querySelector(".check").textContent = page.chosen ? labels.retry : labels.check;
}

function answerIn(item) {
  var typed = item.querySelector('input[type="text"]');
  return typed ? typed.value.trim() : all(item, "input:checked").map(function (input) { return Number(input.value); });
}

function checkOrRetry(page) {
  var section = byId(page.id);
  var items = all(section, ".questions > li");
  var chosen = items.map(answerIn);
  var open = page.chosen ? 0 : chosen.findIndex(function (answer) { return answer.length === 0; });
  if (page.chosen) {
    page.chosen = null;
    drawQuiz(page);
  } else if (open >= 0) {
    section.querySelector(".result").textContent = labels.answerAll;
    items[open].querySelector(".feedback").textContent = labels.answerAll;
  } else {
    page.chosen = chosen;
    page.done = true;
    page.best = Math.max(page.best, rightAnswers(page));
    reportAnswers(page);
    drawQuiz(page);
  }
  record();
  if (open >= 0) items[open].querySelector("input").focus();
}

document.addEventListener("click", function (event) {
  if (event.target.closest(".check")) return checkOrRetry(pages[current]);
  var link = event.target.closest('a[href^="#"]');
  if (!link) return;
  event.preventDefault();
  var target = byId(link.getAttribute("href").slice(1));
  if (target) show(indexOf(target.closest(".page").id), target);
});
byId("previous").onclick = function () { show(current - 1); };
byId("next").onclick = function () { show(current + 1); };
byId("menu").onclick = function () { openMenu(!document.body.classList.contains("menu-open")); };
byId("exit").hidden = !lms.present;
byId("exit").onclick = function () {
  var saved = finish(pages[current].id);
  byId("message").textContent = !recording ? labels.notRecording + " " + labels.canClose : saved ? labels.saved : labels.notSaved;
  document.body.classList.toggle("finished", saved || !recording);
};
if (!recording) {
  byId("message").textContent = labels.notRecording;
  byId("exit").textContent = labels.close;
}
// Leaving the SCO's own frame would end the session.
all(document, 'a[href^="http"], a[href^="mailto"]').forEach(function (link) {
  link.target = "_blank";
  link.rel = "noopener noreferrer";
});
// Another script may call off the leaving, so the session ends only once the page really goes.
window.addEventListener("beforeunload", function () { save(pages[current].id); });
window.addEventListener("pagehide", function () { if (lms.present) finish(pages[current].id); });

restore();
pages.forEach(function (page) { if (page.done && page.questions.length > 0) drawQuiz(page); });
show(Math.max(0, indexOf(lms.get("cmi.core.lesson_location"))));
`;
