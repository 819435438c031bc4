/** The player's way to SCORM 1.2's run-time API or, with no LMS, to the browser's own storage. */
export const LMS_SCRIPT = `
function findApi(start) {
  for (var frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    // A frame of another site throws, and the API may still be in one above it.
    try { if (frame.API) return frame.API; } catch (error) {}
  }
  return null;
}

function openLms() {
  var api = findApi(window);
  try { api = api || findApi(window.opener) || findApi(window.top.opener); } catch (error) {}
  var said = function (answer) { return String(answer) === "true"; };
  if (!api) return openStorage(false);
  if (!said(api.LMSInitialize(""))) return openStorage(true);
  return {
    present: true,
    get: function (name) { return String(api.LMSGetValue(name) || ""); },
    set: function (name, value) { return said(api.LMSSetValue(name, String(value))); },
    commit: function () { return said(api.LMSCommit("")); },
    finish: function () { return said(api.LMSFinish("")); }
  };
}

// If an LMS refused the session, the learner is told that nothing reaches it.
function openStorage(refused) {
  var key = "dogear:" + course.id;
  var values = {};
  try { values = (!refused && JSON.parse(localStorage.getItem(key))) || {}; } catch (error) {}
  return {
    present: false,
    get: function (name) { return values[name] || ""; },
    set: function (name, value) { values[name] = String(value); return true; },
    commit: function () {
      try { if (!refused) localStorage.setItem(key, JSON.stringify(values)); } catch (error) {}
      return !refused;
    },
    finish: function () { return true; }
  };
}

function timespan(milliseconds) {
  var seconds = Math.max(0, Math.min(Math.round(milliseconds / 1000), 9999 * 3600));
  var padded = function (number, width) { return String(Math.floor(number)).padStart(width, "0"); };
  return padded(seconds / 3600, 4) + ":" + padded((seconds / 60) % 60, 2) + ":" + padded(seconds % 60, 2);
}
`;
