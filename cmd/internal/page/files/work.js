// A call that the user waits for: it shows its progress, can be cancelled, and says why it failed. A page has one at a time.

/* global api, trolls */
/* exported work */
var work = (function () {
  "use strict";

  var byId = trolls.byId, abandon = function () {};

  /** @param {string} text */
  function complain(text) {
    byId("fault").textContent = text;
    byId("fault").classList[text ? "remove" : "add"]("closed");
  }

  function stop() {
    abandon();
    byId("work").classList.add("closed");
  }

  /**
   * @template {keyof Api.Calls} Name
   * @param {string} doing
   * @param {Name} name
   * @param {Api.Calls[Name][0]} request
   * @param {(answer: Api.Calls[Name][1]) => void} done
   */
  function run(doing, name, request, done) {
    stop();
    complain("");
    byId("work-text").textContent = doing;
    byId("work-done").removeAttribute("value");
    byId("work").classList.remove("closed");
    abandon = api.call(name, request, function (answer) {
      stop();
      done(answer);
    }, function (failure) {
      stop();
      complain(failure.text);
    }, function (report) {
      var progress = /** @type {Api.Progress} */ (report);
      byId("work-done").setAttribute("value", String(progress.done / progress.total));
    });
  }

  byId("cancel").addEventListener("click", stop);
  return { run: run, stop: stop, complain: complain };
}());
