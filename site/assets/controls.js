// The buttons, keys and slider of a replay. ES5, for browsers of 2012.
//
// They only tell trolls.driver what is wanted. That is pages.js, which goes from
// page to page, until player.js takes over.

(function (t) {
  "use strict";

  var byId = t.byId, on = t.on, count = Number(t.data("count"));
  var number = byId("number"), slider = byId("slider"), toggle = byId("play") || byId("pause");

  t.showPlaying = function (playing) {
    toggle.id = playing ? "pause" : "play";
    toggle.lastChild.innerHTML = toggle.getAttribute("data-" + toggle.id);
  };

  t.showPosition = function (k) {
    slider.value = Math.min(k, count);
    if (document.activeElement !== number) { number.value = Math.min(k, count); }
  };

  function playOrPause() {
    if (toggle.id === "pause") { t.driver.pause(); } else { t.driver.play(); }
  }

  function showSettings() {
    t.each("#speeds button", function (button) {
      button.setAttribute("aria-pressed", Number(button.getAttribute("data-speed")) === t.settings.speed);
    });
    byId("only").checked = t.settings.collapses;
  }

  // After a mouse click the space bar should play, not press the control again.
  function onPress(control, act) {
    on(control, "click", function (event) {
      if (event.detail) { control.blur(); }
      act();
    });
  }

  t.each("#speeds button, #only", function (control) {
    onPress(control, function () {
      if (control.id === "only") { t.settings.collapses = control.checked; } else { t.settings.speed = Number(control.getAttribute("data-speed")); }
      showSettings();
      t.driver.settle();
    });
  });
  showSettings();

  onPress(byId("highlights"), function () { t.driver.play(true); });
  onPress(byId("full"), function () {
    if (document.fullscreenElement) { document.exitFullscreen(); return; }
    byId("whole").checked = true; // only the whole picture has the move and the score
    byId("stage").requestFullscreen();
    t.driver.stay(); // a change of page would end it
  });
  if (!document.fullscreenEnabled) { byId("full").style.display = "none"; }

  on(document, "click", function (event) {
    var link = event.target;
    while (link && link.tagName !== "A") { link = link.parentNode; }
    if (!link || event.button || event.ctrlKey || event.metaKey || event.shiftKey) { return; }
    var k = t.positionOf(link.getAttribute("href") || "");
    if (link === toggle) {
      event.preventDefault();
      playOrPause();
    } else if (k >= 0) {
      event.preventDefault();
      t.driver.go(k, event.detail ? "" : link.id); // a key press keeps its focus
    }
  });

  on(byId("picture-box"), "click", function (event) { t.driver.point(event, true); });
  on(byId("picture-box"), "mousemove", function (event) { this.style.cursor = t.driver.point(event, false) ? "pointer" : ""; });

  on(byId("jump"), "submit", function (event) {
    var k = Math.round(Number(number.value));
    event.preventDefault();
    if (number.value !== "" && !isNaN(k)) { t.driver.go(Math.max(0, Math.min(count, k))); }
  });

  // WebKit undoes a selection made on focus as the button comes up, unless the press is taken from it.
  on(number, "mousedown", function (event) {
    if (document.activeElement === number) { return; }
    event.preventDefault();
    number.focus();
  });
  on(number, "focus", function () { number.select(); });

  on(slider, "input", function () { t.driver.scrub(Number(slider.value)); });
  on(slider, "change", function () { t.driver.go(Number(slider.value), "slider"); });
  if (slider.type !== "range") { slider.parentNode.style.display = "none"; }

  on(document, "keydown", function (event) {
    var target = event.target, space = event.keyCode === 32;
    var wantsKey = target === number || space && /BUTTON|SUMMARY|INPUT/.test(target.tagName) && target !== slider;
    var link = byId({
      35: "last",
      36: "first",
      37: event.shiftKey ? "previous-collapse" : "previous",
      39: event.shiftKey ? "next-collapse" : "next",
      78: "next-mistake",
      80: "previous-mistake"
    }[event.keyCode]);
    // In one file the summary lies below, and its reader needs these keys to scroll.
    var away = byId("viewer").getBoundingClientRect().bottom < window.innerHeight / 2;
    if (!(link || space) || wantsKey || away || event.altKey || event.ctrlKey || event.metaKey) { return; }
    event.preventDefault();
    if (space && !event.repeat) { playOrPause(); }
    if (link && link.getAttribute("href")) { t.driver.go(t.positionOf(link.getAttribute("href")), target.id); }
  });
})(window.trolls);
