// A stand-in for navigator.serial, as strict as the real one about how a port is used.
// Its bytes go to stand_in_serial.py.

(() => {
  const USB_VENDOR = 0x2e8a;
  const lost = () => new DOMException("The device has been lost.", "NetworkError");

  class Port {
    readable = null;
    writable = null;
    #isOpen = false;
    #isReady = false; // MicroPython is silent until DTR is set
    #isGone = false;

    async open({ baudRate }) {
      if (!Number.isInteger(baudRate)) throw new TypeError("baudRate is required.");
      if (this.#isOpen) throw new DOMException("The port is already open.", "InvalidStateError");
      if (this.#isGone || !(await cableOpen())) {
        throw new DOMException("Failed to open serial port.", "NetworkError");
      }
      [this.#isOpen, this.#isReady] = [true, false];
      let isCancelled = false;
      this.readable = new ReadableStream({
        pull: async (stream) => {
          for (;;) {
            const bytes = await cableRead(this.#isReady);
            if (isCancelled) return;
            if (bytes === null) throw this.lose();
            if (bytes) return stream.enqueue(Uint8Array.fromBase64(bytes));
          }
        },
        cancel: () => (isCancelled = true),
      });
      this.writable = new WritableStream({
        write: async (bytes) => {
          if (!(await cableWrite(bytes.toBase64()))) throw this.lose();
        },
      });
    }

    async setSignals({ dataTerminalReady }) {
      this.#isReady = dataTerminalReady;
    }

    async close() {
      if (!this.#isOpen) throw new DOMException("The port is already closed.", "InvalidStateError");
      if (this.readable.locked || this.writable.locked) throw new TypeError("A stream is locked.");
      this.#isOpen = false;
      await cableClose();
    }

    lose() {
      if (!this.#isGone) tell("disconnect", this);
      this.#isGone = true;
      return lost();
    }
  }

  const serial = new EventTarget();
  let port = new Port();

  // A port's events reach navigator.serial by bubbling.
  function tell(type, target) {
    serial.dispatchEvent(Object.defineProperty(new Event(type), "target", { value: target }));
  }

  serial.requestPort = async ({ filters }) => {
    if (!navigator.userActivation.isActive) throw new DOMException("No gesture.", "SecurityError");
    const isListed = filters.some((each) => each.usbVendorId === USB_VENDOR);
    if (isListed && (await cableIsIn())) return port;
    throw new DOMException("No port selected by the user.", "NotFoundError");
  };
  window.unplug = () => void port.lose();
  window.plugIn = () => {
    port = new Port();
    tell("connect", port);
  };
  Object.defineProperty(Navigator.prototype, "serial", { value: serial, configurable: true });
})();
