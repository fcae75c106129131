// The browser's Web Serial port, as plain bytes. protocol_webserial.py is its only user.

const BUFFER_BYTES = 64 * 1024;

export class Cable {
  #port = null;
  #isUnplugged = false;
  #reader;
  #writer;
  #chunks = [];
  #failure = null;
  #wake = () => {};

  // A gadget that is plugged in again comes as a new port.
  constructor({ onUnplugged, onPluggedIn }) {
    navigator.serial?.addEventListener("disconnect", ({ target }) => {
      if (target !== this.#port) return;
      this.#isUnplugged = true;
      onUnplugged();
    });
    navigator.serial?.addEventListener("connect", ({ target }) => {
      if (!this.#isUnplugged) return;
      this.#use(target);
      onPluggedIn();
    });
  }

  // The browser asks its user which, and does so only just after a click.
  async choose(vendors) {
    const filters = vendors.map((usbVendorId) => ({ usbVendorId }));
    this.#use(await navigator.serial.requestPort({ filters }));
  }

  async open(baudRate) {
    const port = this.#port;
    await port.open({ baudRate, bufferSize: BUFFER_BYTES });
    [this.#chunks, this.#failure] = [[], null];
    [this.#reader, this.#writer] = [port.readable.getReader(), port.writable.getWriter()];
    this.close = this.#closerOf(port, this.#receive());
    // MicroPython sends nothing without DTR. If the port has gone, the first write says so.
    await port.setSignals({ dataTerminalReady: true }).catch(() => {});
  }

  // Returns what has arrived since the last call.
  take() {
    if (this.#failure && this.#chunks.length === 0) throw this.#failure;
    const bytes = new Uint8Array(this.#chunks.reduce((sum, chunk) => sum + chunk.length, 0));
    let filled = 0;
    for (const chunk of this.#chunks.splice(0)) {
      bytes.set(chunk, filled);
      filled += chunk.length;
    }
    return bytes;
  }

  arrival(timeoutS) {
    return within(timeoutS, new Promise((resolve) => (this.#wake = resolve)));
  }

  // Promises whether the port took the bytes in time.
  write(bytes, timeoutS) {
    return within(timeoutS, this.#writer.write(bytes));
  }

  #use(port) {
    [this.#port, this.#isUnplugged] = [port, false];
  }

  async #receive() {
    try {
      for (;;) {
        const { value, done } = await this.#reader.read();
        if (done) throw new Error("the port has closed");
        this.#chunks.push(value);
        this.#wake();
      }
    } catch (error) {
      this.#failure = error;
      this.#wake();
    }
  }

  // A port closes only once nothing holds its streams, and those of a lost one refuse everything.
  #closerOf(port, receiving) {
    return async () => {
      await Promise.allSettled([this.#reader.cancel(), this.#writer.abort(), receiving]);
      this.#reader.releaseLock();
      this.#writer.releaseLock();
      await port.close();
    };
  }
}

function within(timeoutS, promise) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, timeoutS * 1000, false);
    promise.then(() => resolve(true), reject).finally(() => clearTimeout(timer));
  });
}
