// Calls to the server. It answers in lines of JSON, and the last is the result or an error.
(function (E) {
  "use strict";

  E.address = function (path) { return path + "?lang=" + document.documentElement.lang; };

  // refuseLarge tells failed, and returns true, if a file is past the server's limit.
  E.refuseLarge = function (file, failed) {
    var large = file.size > Number(E.say("most-mb")) * 1048576;
    if (large) { failed({ error: true, text: E.say("too-large") }); }
    return large;
  };

  // call sends a Blob as it is, and anything else as JSON. It returns a function that abandons the call.
  E.call = function (path, body, done, failed, progress) {
    var request = new XMLHttpRequest(), raw = body instanceof Blob, sent = raw ? body : new Blob([JSON.stringify(body)]);
    function lastLine() {
      var lines = request.responseText.split("\n");
      return lines.length > 1 ? JSON.parse(lines[lines.length - 2]) : null;
    }
    function offline() {
      E.onReach(false);
      failed({ error: true, offline: true, text: E.say("offline") });
    }
    request.onerror = offline;
    request.onprogress = function () { if (progress && lastLine()) { progress(lastLine()); } };
    request.onload = function () {
      var answer = /json/.test(request.getResponseHeader("Content-Type")) && lastLine();
      if (!answer) { return offline(); }
      E.onReach(true);
      (answer.error ? failed : done)(answer);
    };
    if (!E.refuseLarge(sent, failed)) {
      request.open("POST", E.address(path));
      request.setRequestHeader("Content-Type", raw ? "application/octet-stream" : "application/json");
      request.send(sent);
    }
    return function () { request.abort(); };
  };
}(window.Editor));
