// Unpacks the scenes of a replay. draw/internal/paint/reel.go describes the format.

window.trolls.openReel = async function (packed) {
  "use strict";

  async function inflate(base64) {
    const text = atob(base64), bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) { bytes[i] = text.charCodeAt(i); }
    const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  }

  const [bytes, sideBytes] = await Promise.all([inflate(packed.scenes), inflate(packed.sides)]);
  const decoder = new TextDecoder(), headEnd = 4 + new DataView(bytes.buffer).getUint32(0, true);
  const reel = JSON.parse(decoder.decode(bytes.subarray(4, headEnd)));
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
    item.toX = kind.track >= 0 ? next(TOS) : 0;
    item.toY = kind.track >= 0 ? next(TOS) : 0;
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

  // The text beside each picture ends with a zero byte.
  const sideEnds = [];
  for (let end = sideBytes.indexOf(0); end >= 0; end = sideBytes.indexOf(0, end + 1)) { sideEnds.push(end); }
  reel.side = k => decoder.decode(sideBytes.subarray(k ? sideEnds[k - 1] + 1 : 0, sideEnds[k]));

  return reel;
};
