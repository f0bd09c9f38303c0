// Stands in for a replay's page until its game is solved or reviewed.

/* global byId, reveal, say, trolls, work */
"use strict";

{
  const { replay = "", given } = byId("wait").dataset;
  work.run(given === "true" ? say("wait.review") : say("wait.solve"), "study", replay, () => {
    reveal("work", true); // until the next page comes
    trolls.place.reload();
  });
  byId("cancel").onclick = () => history.length > 1 ? history.back() : trolls.place.go("/", "same");
}
