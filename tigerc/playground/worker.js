// worker.js - runs the compiler once for each message, and is all the operating system that it has:
// the few calls of WASI that reach its arguments and its descriptors.  jobs.js has the messages.
/* eslint-env worker */

const ERRNO = { none: 0, badDescriptor: 8, unsupported: 52 };
const [STDIN, STDOUT, STDERR, TEXT] = [0, 1, 2, 3];
const ENVIRONMENT = ["TIGER_HEAP_LIMIT=256M", "TIGER_STACK_SIZE=64M"];

// The page must be able to take all that it is given without a pause.
const MOST_GATHERED = 32 << 20; // Bytes.
const MOST_STREAMED = { bytes: 200000, writes: 10000 };

const encoder = new TextEncoder();

// Thrown through the compiler, to end it.
class Ending {
  constructor(outcome) {
    this.outcome = outcome;
  }
}

function joined(chunks) {
  const all = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    all.set(chunk, offset);
    offset += chunk.length;
  }
  return all;
}

// Each of the next two takes what is written to a descriptor, and gives what is left at the end.

function gathering() {
  const chunks = [];
  let total = 0;
  function write(bytes) {
    total += bytes.length;
    if (total > MOST_GATHERED) throw new Ending({ limit: "size" });
    chunks.push(bytes.slice());
  }
  return { write, end: () => joined(total > MOST_GATHERED ? [] : chunks) };
}

function streaming(descriptor) {
  let [room, writes, isCut] = [MOST_STREAMED.bytes, 0, false];
  function write(bytes) {
    if (isCut) return;
    isCut = bytes.length > room || ++writes > MOST_STREAMED.writes;
    postMessage({ descriptor, bytes: bytes.slice(0, room), isCut });
    room -= bytes.length;
  }
  return { write, end() {} };
}

// MEMORY() gives the instance's.  Addresses and sizes are 32 bits, with the low byte first.
function systemCalls(job, outputs, memory) {
  const words = () => new DataView(memory().buffer);
  const bytesAt = (address, length) => new Uint8Array(memory().buffer, address, length);
  const load = (address) => words().getUint32(address, true);
  const store = (address, value) => words().setUint32(address, value, true);
  const unread = { [STDIN]: encoder.encode(job.input), [TEXT]: encoder.encode(job.text) };

  // Gives the two calls that hand over STRINGS.
  function listing(strings) {
    const all = strings.map((string) => encoder.encode(`${string}\0`));
    function sizes(count, size) {
      store(count, all.length);
      store(size, joined(all).length);
    }
    function get(pointers, address) {
      all.forEach((string, index) => {
        store(pointers + 4 * index, address);
        bytesAt(address, string.length).set(string);
        address += string.length;
      });
    }
    return [sizes, get];
  }

  // MOVE(bytes) gives how many of one buffer it has dealt with.
  function transfer(vectors, count, result, move) {
    let total = 0;
    for (let vector = vectors; vector < vectors + 8 * count; vector += 8) {
      total += move(bytesAt(load(vector), load(vector + 4)));
    }
    store(result, total);
  }

  const calls = {
    fd_read(descriptor, ...rest) {
      if (!(descriptor in unread)) return ERRNO.badDescriptor;
      return transfer(...rest, (bytes) => {
        const part = unread[descriptor].subarray(0, bytes.length);
        unread[descriptor] = unread[descriptor].subarray(part.length);
        bytes.set(part);
        return part.length;
      });
    },
    fd_write(descriptor, ...rest) {
      if (!(descriptor in outputs)) return ERRNO.badDescriptor;
      return transfer(...rest, (bytes) => {
        if (bytes.length > 0) outputs[descriptor].write(bytes);
        return bytes.length;
      });
    },
    // A character device with no right to seek is a terminal, and gets each line as it ends.
    fd_fdstat_get: (descriptor, address) => void bytesAt(address, 24).fill(0).fill(2, 0, 1),
    fd_prestat_get: () => ERRNO.badDescriptor, // There are no folders.
    proc_exit(status) {
      throw new Ending({ status });
    },
  };
  [calls.args_sizes_get, calls.args_get] = listing(["tigerc", ...job.words]);
  [calls.environ_sizes_get, calls.environ_get] = listing(ENVIRONMENT);
  const answer = (call, values) => (call ? (call(...values) ?? ERRNO.none) : ERRNO.unsupported);
  return new Proxy(calls, { get: (_, name) => (...values) => answer(calls[name], values) });
}

function outcomeOf(error) {
  if (error instanceof Ending) return error.outcome;
  const isTooDeep = /call stack|recursion/i.test(error.message);
  return isTooDeep ? { limit: "depth" } : { fault: `${error}` };
}

self.onmessage = async ({ data: { module, job } }) => {
  const open = job.isStreamed ? streaming : gathering;
  const outputs = { [STDOUT]: open(STDOUT), [STDERR]: open(STDERR) };
  let instance;
  let outcome = { status: 0 };
  try {
    const calls = systemCalls(job, outputs, () => instance.exports.memory);
    instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: calls });
    instance.exports._start();
  } catch (error) {
    outcome = outcomeOf(error);
  }
  const [out, err] = [outputs[STDOUT].end(), outputs[STDERR].end()];
  postMessage({ outcome: { ...outcome, out, err } }, out ? [out.buffer] : []);
};
