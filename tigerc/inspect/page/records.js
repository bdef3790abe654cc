// records.js - what the compiler recorded (inspect/report.c).  The other scripts know it only as an
// object with these methods, in which ID is a function's number, or absent for the whole program:
//
//   has(name, id)   whether there is such a record; this must be cheap
//   get(name, id)   its JSON, parsed; or null
//   lacks(name)     optional: why a stage has no records yet, or else nothing

// The records that are elements of ROOT, a document.
export function embeddedRecords(root) {
  const find = (name, id = "all") => root.getElementById(`data-${name}-${id}`);
  return {
    has: (name, id) => find(name, id) !== null,
    get: (name, id) => JSON.parse(find(name, id)?.textContent ?? "null"),
  };
}

const MULTIBYTE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

// Strings arrive with one character for each byte.  What is not UTF-8 is left as Latin-1, and
// control characters become their pictures.
export function readable(bytes) {
  return bytes
    .replace(MULTIBYTE, (run) => {
      const text = decoder.decode(Uint8Array.from(run, (byte) => byte.charCodeAt(0)));
      return text.includes("\ufffd") ? run : text;
    })
    .replace(/[^\t -\uffff]/g, (byte) => String.fromCharCode(0x2400 + byte.charCodeAt(0)));
}
