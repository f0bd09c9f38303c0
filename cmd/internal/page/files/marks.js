// Shows each message under the field that it is about, and marks the field.
(function (E) {
  "use strict";

  var mostInSlot = 3;
  // Each source's messages stand until it gives others. Those about no field go in the source's own slot.
  var slots = { reach: "keep-messages", keep: "keep-messages", load: "load-messages", action: "messages", check: "messages" };
  var said = {};
  var boxes = { pasted: new E.Lines(E.byId("pasted")), moves: new E.Lines(E.byId("moves")) };

  function fill(slot, messages) {
    var more = messages.length - mostInSlot;
    if (more > 1) { messages = messages.slice(0, mostInSlot).concat({ text: E.say("more", more), error: messages[mostInSlot].error }); }
    if (slot.textContent === messages.map(function (message) { return message.text; }).join("")) { return; } // or it is read out again
    slot.textContent = "";
    messages.forEach(function (message) { E.add(slot, "p", message.error ? "message error" : "message", message.text); });
  }

  function show() {
    var all = [];
    Object.keys(slots).forEach(function (source) {
      (said[source] || []).forEach(function (message) {
        message.slot = message.field ? E.byId(message.field).getAttribute("aria-describedby") : slots[source];
        all.push(message);
      });
    });
    E.each("[id$=messages]", function (slot) {
      fill(slot, all.filter(function (message) { return message.slot === slot.id; }));
    });
    E.each("input[aria-describedby], textarea[aria-describedby]", function (field) {
      var own = all.filter(function (message) { return message.field === field.id; });
      var bad = own.some(function (message) { return message.error; });
      field.classList[bad ? "add" : "remove"]("bad");
      field.setAttribute("aria-invalid", bad);
      if (boxes[field.id]) { boxes[field.id].mark(own); }
    });
  }

  // tell leaves out a failure to reach the server, which has one message of its own.
  E.tell = function (source, messages) {
    said[source] = messages.filter(function (message) { return !message.offline; });
    show();
  };

  // goTo takes the user to the mistake that a message is about.
  E.goTo = function (message) {
    var field = E.byId(message.field === "grid" ? "cell-" + message.tiles[0].Row + "-" + message.tiles[0].Col : message.field);
    if (field) { field.focus(); }
    if (boxes[message.field]) { boxes[message.field].goToBad(); }
  };
}(window.Editor));
