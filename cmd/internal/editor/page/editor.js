// The editor's page. It keeps the draft and shows what the server says of it. ES5.
(function () {
  "use strict";

  var page = byId("editor");
  var largeBoard = null; // {size, text} of a board too large for the grid
  var replaced = []; // earlier drafts, for undoing
  var sizeBefore = 0; // to go back to when a typed size is too large
  var checkTimer = null, checking = null;
  var grid = new Grid(byId("grid"), function (r, c) { return say("cell", r, c); }, {
    edit: typed, replace: keep, paste: pasteBoard
  });

  function byId(id) { return document.getElementById(id); }
  function each(selector, visit) { Array.prototype.forEach.call(document.querySelectorAll(selector), visit); }
  function reveal(id, shown) { byId(id).classList[shown ? "remove" : "add"]("closed"); }
  function say(name, a, b) { return page.getAttribute("data-" + name).replace("{1}", a).replace("{2}", b); }

  function tell(id, messages) {
    byId(id).textContent = "";
    messages.forEach(function (message) {
      var p = byId(id).appendChild(document.createElement("p"));
      p.className = message.error ? "message error" : "message";
      p.textContent = message.text;
    });
  }

  // The server answers in lines of JSON. The last is the result, or an error.
  function call(name, body, done, failed, progress) {
    var request = new XMLHttpRequest(), raw = body instanceof Blob;
    function lastLine() {
      var lines = request.responseText.split("\n");
      return lines.length > 1 ? JSON.parse(lines[lines.length - 2]) : null;
    }
    function offline() { failed({ error: true, text: say("offline") }); }
    if (raw && body.size > Number(say("most-mb")) * 1048576) { return failed({ error: true, text: say("too-large") }); }
    request.open("POST", (name[0] === "/" ? name : "/api/" + name) + "?lang=" + document.documentElement.lang);
    request.setRequestHeader("Content-Type", raw ? "application/octet-stream" : "application/json");
    request.onerror = offline;
    request.onprogress = function () { if (progress && lastLine()) { progress(lastLine()); } };
    request.onload = function () {
      var answer = /json/.test(request.getResponseHeader("Content-Type")) && lastLine();
      if (!answer) { offline(); } else if (answer.error) { failed(answer); } else { done(answer); }
    };
    request.send(raw ? body : JSON.stringify(body));
    return request;
  }

  function complain(message) { tell("messages", [message]); }

  // The draft.

  function draft() {
    var d = { name: byId("name").value, budget: byId("budget").value, moves: byId("moves").value };
    if (largeBoard) { d.text = largeBoard.text; } else { d.cells = grid.values(); }
    d.size = largeBoard ? largeBoard.size : d.cells.length;
    return d;
  }

  function show(d) {
    largeBoard = d.cells ? null : { size: d.size, text: d.text };
    grid.load(d.cells || []);
    reveal("large", largeBoard);
    byId("size").value = d.size;
    byId("size").disabled = Boolean(largeBoard);
    if (d.name) { byId("name").value = d.name; }
    if (d.budget) { byId("budget").value = d.budget; }
    byId("moves").value = d.moves || ""; // moves belong to their board
    edited(0);
  }

  // The draft outlives a reload, a change of language and a visit to the replay.
  function remember() {
    try {
      sessionStorage.removeItem("draft");
      sessionStorage.setItem("draft", JSON.stringify(draft()));
    } catch (tooLarge) { /* a board this size came from a file or a seed, and can again */ }
  }

  function recall() {
    try { return JSON.parse(sessionStorage.getItem("draft")); } catch (disabled) { return null; }
  }

  function keep() {
    if (byId("size").value) { replaced = replaced.slice(-19).concat(draft()); }
    reveal("undo", replaced.length);
  }

  function typed() {
    tell("load-messages", []);
    edited();
  }

  function edited(wait) {
    clearTimeout(checkTimer);
    if (checking) { checking.abort(); }
    page.setAttribute("aria-busy", true);
    checkTimer = setTimeout(check, wait === 0 ? 0 : 150);
  }

  function check() {
    remember();
    checking = call("check", draft(), function (review) {
      byId("picture").src = "data:image/png;base64," + review.picture;
      byId("facts").textContent = review.summary;
      reveal("picture", true);
      grid.mark(review);
      tell("messages", review.messages);
      page.setAttribute("aria-busy", false);
    }, function (message) {
      complain(message);
      page.setAttribute("aria-busy", false);
    });
  }

  // Ways to get a board.

  // load replaces the board. If it is refused, failed gets the message, and returns true if it has dealt with it.
  function load(name, body, failed) {
    call(name, body, function (d) {
      keep();
      d.name = body instanceof Blob ? body.name : d.name;
      tell("load-messages", d.notes || []);
      show(d);
    }, function (message) {
      if (!(failed && failed(message))) { tell("load-messages", [message]); }
    });
  }

  function openPanel(id) {
    each("[data-panel]", function (button) {
      var open = button.getAttribute("data-panel") === id;
      button.setAttribute("aria-expanded", open);
      reveal(button.getAttribute("data-panel"), open);
    });
  }

  // Refused text goes into the paste box, where it can be mended.
  function offerToMend(text) {
    byId("pasted").value = text;
    openPanel("paste-panel");
  }

  function pasteBoard(text, layAsBlock) {
    load("read", new Blob([text]), function () {
      if (layAsBlock) { layAsBlock(); } else { offerToMend(text); }
      return Boolean(layAsBlock);
    });
  }

  function readText(file, use) {
    var reader = new FileReader(); // it knows UTF-16 by its byte-order mark
    reader.onload = function () { use(reader.result); };
    reader.readAsText(file);
  }

  function openBoard(file) {
    load("read", file, function (message) {
      message.text = file.name + ": " + message.text;
      if (file.size < 100000) {
        readText(file, function (text) { if (text.indexOf("\0") < 0) { offerToMend(text); } });
      }
    });
  }

  function onFile(id, use) {
    byId(id).onchange = function () {
      if (this.files.length) { use(this.files[0]); }
      this.value = ""; // or choosing the same file again would be no change
    };
  }

  each("[data-panel]", function (button) {
    button.onclick = function () { openPanel(button.getAttribute("aria-expanded") === "true" ? "" : button.getAttribute("data-panel")); };
  });
  each("[data-file]", function (button) {
    button.onclick = function () { byId(button.getAttribute("data-file")).click(); };
  });
  byId("sample").onchange = function () {
    if (this.value) { load("sample", { name: this.value }); }
  };
  byId("sample").onblur = function () {
    this.value = ""; // not on a change, which would stop the arrow keys from going down the list
  };
  byId("paste-panel").onsubmit = function (event) {
    event.preventDefault();
    pasteBoard(byId("pasted").value);
  };
  byId("random-panel").onsubmit = function (event) {
    event.preventDefault();
    load("random", {
      size: byId("random-size").value, low: byId("random-low").value, high: byId("random-high").value,
      kind: byId("random-kind").value, seed: byId("random-seed").value || String(1 + Math.floor(Math.random() * 9999))
    });
  };
  onFile("board-file", openBoard);
  onFile("moves-file", function (file) {
    readText(file, function (text) { byId("moves").value = text; edited(0); });
  });
  document.ondragover = function (event) { event.preventDefault(); };
  document.ondrop = function (event) { // a browser would otherwise leave the page for the file
    var file = event.dataTransfer.files[0];
    if (file) {
      event.preventDefault();
      openBoard(file);
    }
  };
  byId("undo").onclick = function () {
    show(replaced.pop());
    reveal("undo", replaced.length);
  };

  // Editing, saving and solving.

  byId("size").onfocus = function () { sizeBefore = draft().size; };
  byId("size").oninput = function () {
    var size = Number(this.value), fits = size >= 1 && size <= Number(say("largest")) && size % 1 === 0;
    grid.resize(fits ? size : sizeBefore);
    typed();
    if (!fits && this.value) { tell("load-messages", [{ error: true, text: say("size-limit") }]); }
  };
  byId("size").onblur = function () { this.value = draft().size; };
  byId("budget").oninput = byId("moves").oninput = byId("name").oninput = typed;

  byId("save").onclick = function () {
    call("text", draft(), function (file) {
      var blob = new Blob([file.text], { type: "text/plain" });
      if (navigator.msSaveBlob) { return navigator.msSaveBlob(blob, file.name); }
      var link = document.body.appendChild(document.createElement("a"));
      link.href = URL.createObjectURL(blob);
      link.download = file.name;
      link.click();
      document.body.removeChild(link);
    }, complain);
  };

  function showProgress(stage) {
    byId("solve").disabled = Boolean(stage);
    reveal("progress", stage);
    if (stage && !stage.url) {
      byId("stage").textContent = stage.total ? say("drawing", stage.done, stage.total) : say("solving");
      byId("done").style.width = (stage.total ? 100 * stage.done / stage.total : 0) + "%";
    }
  }

  byId("solve").onclick = function () {
    showProgress({});
    call("replay", draft(), function (stage) { location.href = stage.url; }, function (message) {
      showProgress(null);
      complain(message);
    }, showProgress);
  };

  byId("play-it").onclick = function () {
    call("/play/new", draft(), function (game) { location.href = game.url; }, complain);
  };

  window.onpagehide = function () { if (byId("size").value) { remember(); } };
  window.onpageshow = function () { showProgress(null); };
  var saved = recall();
  if (saved) { show(saved); } else { load("sample", {}); }
}());
