// Datagrams to and from the server that served the page. Like UDP it may lose them; it reopens itself as needed.

const redialMilliseconds = 500;
const silenceMilliseconds = 4000; // A phone that changes network is not told that its connection is dead.
const openingMilliseconds = 10000;
const mostQueuedBytes = 8192;
const tryAgainLater = 1013;

// A connection that opens may be to an upgraded server, which has a newer game for us.
async function reloadIfOutdated() {
    const build = 'meta[name=build]';
    const response = await fetch('.', { cache: 'no-cache' });
    const served = new DOMParser().parseFromString(await response.text(), 'text/html').querySelector(build);
    if (served && !served.isEqualNode(document.querySelector(build))) location.reload();
}

export class Socket {
    /** @param {() => void} onChange */
    constructor(onChange) {
        this.onChange = onChange;
        /** @type {WebSocket | null} */
        this.socket = null;
        /** @type {Uint8Array | null} */
        this.unsent = null;
        /** @type {(ArrayBuffer | string)[]} Datagrams and refusals. A refusal with no text: nothing listens. */
        this.inbox = [];
        this.lastSign = -Infinity;
    }

    take() {
        return this.inbox.shift();
    }

    /** @param {Uint8Array} datagram A view of the game's memory. */
    send(datagram) {
        if (performance.now() - this.lastSign > this.patience()) this.dial();
        if (!this.socket || this.socket.readyState !== WebSocket.OPEN) this.unsent = datagram.slice();
        else if (this.socket.bufferedAmount < mostQueuedBytes) this.socket.send(datagram);
    }

    patience() {
        if (!this.socket) return redialMilliseconds;
        return this.socket.readyState === WebSocket.CONNECTING ? openingMilliseconds : silenceMilliseconds;
    }

    close() {
        if (!this.socket) return;
        this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
        this.socket.close();
        this.socket = null;
    }

    dial() {
        this.close();
        this.lastSign = performance.now();
        const socket = this.socket = new WebSocket(new URL('play', location.href).href.replace(/^http/, 'ws'));
        socket.binaryType = 'arraybuffer';
        let opened = false;
        socket.onopen = () => {
            opened = true;
            this.lastSign = performance.now();
            if (this.unsent) socket.send(this.unsent);
            this.unsent = null;
            reloadIfOutdated().catch(console.warn);
        };
        socket.onmessage = ({ data }) => {
            this.lastSign = performance.now();
            this.inbox.push(data);
            this.onChange();
        };
        socket.onclose = ({ code, reason }) => {
            this.socket = null;
            if (!opened || code === tryAgainLater) this.inbox.push(reason);
            this.onChange();
        };
    }
}
