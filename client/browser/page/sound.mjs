// Plain HTTP has no AudioWorklet, so each frame queues the next moment of sound.

const chunkFrames = 2048;
const shortestLead = 0.05;
const longestLead = 0.25;
const keptChunks = 16; // Well over the longest lead, so that the oldest has been played when it is filled again.

export class Sound {
    /** @param {import('./gobblenet.mjs').Game} game */
    constructor(game) {
        this.game = game;
        /** @type {AudioContext | null} */
        this.context = null;
        /** @type {AudioBuffer[]} */
        this.buffers = [];
        this.queuedFrames = 0;
        this.lead = shortestLead;
    }

    // A browser allows this only once the player has tapped or pressed a key.
    start() {
        if (!window.AudioContext) return;
        if (!this.context) this.context = new AudioContext({ sampleRate: this.game.sample_rate() });
        if (this.context.state !== 'running') this.resume();
    }

    resume() {
        if (this.context) this.context.resume().catch(console.warn);
    }

    suspend() {
        if (this.context) this.context.suspend().catch(console.warn);
    }

    refill() {
        const context = this.context;
        if (!context || context.state !== 'running') return;
        const rate = context.sampleRate;
        const now = context.currentTime * rate;
        // After a gap it keeps more in hand, and then slowly less, since what is queued delays every sound.
        const ranDry = this.queuedFrames < now;
        this.lead = ranDry ? Math.min(this.lead + 0.02, longestLead) : Math.max(this.lead - 0.0001, shortestLead);
        if (ranDry) this.queuedFrames = Math.ceil(now) + chunkFrames / 4;
        for (; this.queuedFrames < now + this.lead * rate; this.queuedFrames += chunkFrames) {
            const samples = this.game.samples(chunkFrames);
            const buffer = (this.buffers.length === keptChunks && this.buffers.shift()) ||
                context.createBuffer(2, chunkFrames, rate);
            this.buffers.push(buffer);
            for (const side of [0, 1]) {
                const channel = buffer.getChannelData(side);
                for (let frame = 0; frame < chunkFrames; ++frame) channel[frame] = samples[2 * frame + side] / 32768;
            }
            const source = new AudioBufferSourceNode(context, { buffer });
            source.connect(context.destination);
            source.start(this.queuedFrames / rate);
        }
    }
}
