// Stands in for a replay's page until its game is solved or reviewed.

/* global byId, onClick, reveal, say, trolls, work */
"use strict";

{
  const { replay = "", given } = byId("wait").dataset;
  work.run(given === "true" ? say("wait.review") : say("wait.solve"), "study", replay, () => {
    reveal("work", true); // until the next page comes
    trolls.place.reload();
  });
  onClick("#cancel", () => history.length > 1 ? history.back() : trolls.place.go("/", "same"));
}
