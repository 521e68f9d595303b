// The connection to the server. It comes back by itself until the server says not to.

const PING = 4000;
const UNHEARD = 2500; // a connection that is back within this time was never away
const LONGEST_PAUSE = 5000;

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #waiting = false;
  #tries = 0;
  #retry = 0;
  #worry = 0;
  ended = false;

  /**
   * @param {{ hello: () => object, deliver: (delivery: Delivery) => void, online: (is: boolean) => void }} page
   */
  constructor(page) {
    this.page = page;
    setInterval(() => this.#check(), PING);
    addEventListener("online", () => this.#hurry());
    addEventListener("pageshow", () => this.#hurry());
    addEventListener("pagehide", () => this.#drop());
    document.addEventListener("visibilitychange", () => this.#hurry());
  }

  open() {
    this.#drop();
    this.ended = false;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/page/socket`);
    this.#socket = socket;
    socket.onopen = () => this.send({ type: "hello", ...this.page.hello() });
    socket.onclose = () => this.#lose();
    socket.onmessage = (event) => {
      clearTimeout(this.#worry);
      this.#waiting = false;
      this.#tries = this.#worry = 0;
      this.page.online(true);
      this.page.deliver(JSON.parse(event.data));
    };
  }

  end() {
    this.ended = true;
    this.#drop();
  }

  /**
   * False if there is no connection.
   * @param {object} message
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  // After a change of network a socket looks open for minutes.
  #check() {
    if (!this.#socket) return;
    if (this.#waiting) {
      this.#lose();
    } else {
      this.#waiting = true;
      this.send({ type: "ping" });
    }
  }

  #hurry() {
    if (document.hidden || this.ended) return;
    if (!this.#socket) this.open();
    else if (!this.#waiting) this.send({ type: "ping" });
  }

  #lose() {
    this.#drop();
    this.#worry ||= setTimeout(() => this.page.online(false), UNHEARD);
    const pause = Math.min(LONGEST_PAUSE, 200 * 2 ** this.#tries++) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.open(), pause);
  }

  #drop() {
    clearTimeout(this.#retry);
    this.#waiting = false;
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
      this.#socket = null;
    }
  }
}
