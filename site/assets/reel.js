// Unpacks the scenes of a replay. draw/internal/paint/reel.go describes the format.

window.trolls.fromBase64 = function (base64) {
  "use strict";

  const text = atob(base64), bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) { bytes[i] = text.charCodeAt(i); }
  return bytes;
};

// Reels that are given one map of known pieces share them, and so their sprites.
window.trolls.openReel = function (bytes, known) {
  "use strict";

  const headEnd = 4 + new DataView(bytes.buffer).getUint32(0, true);
  const reel = JSON.parse(new TextDecoder().decode(bytes.subarray(4, headEnd)));
  const pieces = reel.pieces.map(piece => {
    piece.inks.forEach(ink => { ink.path = reel.paths[ink.path]; });
    const name = JSON.stringify(piece);
    return known.get(name) || known.set(name, piece).get(name);
  });
  reel.kinds.forEach(kind => Object.assign(kind, { piece: pieces[kind.piece], track: reel.tracks?.[kind.track] }));

  const [RUNS, KINDS, XS, YS, SIZES, TOS] = reel.streams.keys();

  const bases = reel.streams.map((_, i) => reel.streams.slice(0, i).reduce((a, b) => a + b, headEnd));
  let cursors;

  function next(stream) {
    let value = 0, shift = 0, byte;
    do {
      byte = bytes[cursors[stream]++];
      value |= (byte & 127) << shift;
      shift += 7;
    } while (byte > 127);
    return (value >>> 1) ^ -(value & 1);
  }

  function readItem(last) {
    const kind = reel.kinds[next(KINDS)];
    const item = { kind, thirds: last.thirds + next(XS), y: last.y - (last.kind.cropped ? last.height : 0) + next(YS) };
    item.width = kind.fill ? next(SIZES) : 0;
    item.height = kind.fill || kind.cropped ? next(SIZES) : 0;
    item.toX = kind.track ? next(TOS) : 0;
    item.toY = kind.track ? next(TOS) : 0;
    return item;
  }

  function readScene(before) {
    const items = [], none = { kind: {}, thirds: 0, y: 0 };
    for (let length = next(RUNS), expected = 0; items.length < length;) {
      const fresh = next(RUNS), copied = next(RUNS), from = expected + next(RUNS);
      for (let i = 0; i < fresh; i++) { items.push(readItem(items[items.length - 1] || none)); }
      for (let i = 0; i < copied; i++) { items.push(before[from + i]); }
      expected = from + copied;
    }
    return items;
  }

  // Only one group of scenes is ever unpacked, so a long game takes little more memory than a short one.
  let group = { index: -1 };

  reel.scene = function (k) {
    const index = Math.floor(k / reel.keyEvery);
    if (index !== group.index) {
      cursors = reel.starts[index].map((offset, i) => bases[i] + offset);
      group = { index, scenes: [] };
    }
    while (group.scenes.length <= k % reel.keyEvery) { group.scenes.push(readScene(group.scenes[group.scenes.length - 1])); }
    return Object.assign({ items: group.scenes[k % reel.keyEvery] }, reel.cues[k]);
  };

  return reel;
};
