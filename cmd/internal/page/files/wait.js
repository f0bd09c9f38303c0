// Stands in for a replay's page until its game is solved or reviewed.

/* global able, trolls, work */
(function () {
  "use strict";

  if (!able) { return; }
  var page = trolls.byId("wait");
  work.run(String(page.getAttribute("data-doing")), "study", { replay: String(page.getAttribute("data-replay")) }, function () {
    trolls.byId("work").classList.remove("closed"); // until the next page comes
    trolls.place.reload();
  });
  trolls.byId("cancel").addEventListener("click", function () {
    if (history.length > 1) { history.back(); } else { trolls.place.go("/", "same"); }
  });
}());
