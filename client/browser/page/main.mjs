// Starts the compiled game, gives it the browser's services, and drives its frames.
import { canvas, noScript, notice, noticeText, picker, reloadButton } from './elements.mjs';
import { copy, download, listenForFiles } from './files.mjs';
import { canReadGlyphs, fonts, loadLatinFont } from './fonts.mjs';
import load from './gobblenet.mjs';
import { listen, pollGamepads, rumble } from './input.mjs';
import { hideKeyboard, listenToKeyboard, showKeyboard } from './keyboard.mjs';
import { Socket } from './socket.mjs';
import { Sound } from './sound.mjs';
import { keepTab, read, tab, takeSlot, write } from './storage.mjs';
import { fitViewport } from './viewport.mjs';

const largestReplayBytes = 256 << 20;
const contextWaitMilliseconds = 3000;

/** @type {import('./gobblenet.mjs').Game} */
let game;
let stopped = false;
let pumpTimer = 0;
let pumpDue = Infinity;

/** @param {string} text */
function stop(text) {
    stopped = true;
    noticeText.textContent = text;
    notice.hidden = reloadButton.hidden = false;
}

/** @param {() => void} work */
function unlessStopped(work) {
    try {
        if (!stopped) work();
    } catch (error) {
        stop(`The game has stopped (${error}). Try again to get your seat back.`);
        throw error;
    }
}

// Runs on a timer and on each datagram, so a tab that is out of sight stays connected.
function pump() {
    unlessStopped(() => pumpWithin(game.pump()));
}

// Setting a timer costs more than a pump that comes early, so one that is due in time is left alone.
/** @param {number} milliseconds */
function pumpWithin(milliseconds) {
    const due = performance.now() + milliseconds;
    if (pumpDue <= due + 1) return;
    clearTimeout(pumpTimer);
    pumpDue = due;
    pumpTimer = setTimeout(() => {
        pumpDue = Infinity;
        pump();
    }, milliseconds);
}

/** @param {boolean} draw */
function step(draw) {
    unlessStopped(() => {
        fitViewport(game, draw);
        game.frame(draw);
    });
    pump();
}

function followFullscreenSetting() {
    if (!document.fullscreenEnabled || game.fullscreen === Boolean(document.fullscreenElement)) return;
    const change = game.fullscreen ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    change.catch(() => game.fullscreen = Boolean(document.fullscreenElement));
}

// A browser takes WebGL away to save memory. If it does not give it back, a reload gets it, and the seat is held.
function recoverLostGraphics() {
    let timer = 0;
    const reloadSoon = () => {
        timer = setTimeout(() => document.hidden ? reloadSoon() : location.reload(), contextWaitMilliseconds);
    };
    canvas.addEventListener('webglcontextlost', event => {
        event.preventDefault();
        game.lose_graphics();
        reloadSoon();
    });
    canvas.addEventListener('webglcontextrestored', () => game.start_graphics() && clearTimeout(timer));
}

function run() {
    const input = game.input();
    const sound = new Sound(game);
    const onGesture = () => {
        sound.start();
        step(false);
        followFullscreenSetting();
    };
    listen(input, onGesture);
    listenToKeyboard(input, onGesture);
    listenForFiles(async file => game.open_file(file.name, await file.slice(0, largestReplayBytes).arrayBuffer()));
    recoverLostGraphics();
    document.onfullscreenchange = () => game.fullscreen = Boolean(document.fullscreenElement);
    document.onvisibilitychange = () => {
        for (const part of [game, sound]) document.hidden ? part.suspend() : part.resume();
    };
    addEventListener('pagehide', () => game.suspend());
    addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
    requestAnimationFrame(function frame() {
        pollGamepads(input);
        step(true);
        if (stopped) return;
        sound.refill();
        requestAnimationFrame(frame);
    });
}

// What client/browser's C++ calls.
/** @param {number} slot */
function services(slot) {
    const query = new URLSearchParams(location.search);
    return {
        slot, read, write, copy, download, rumble, showKeyboard, hideKeyboard,
        host: location.hostname.replace(/[[\]]/g, ''),
        port: Number(location.port) || (location.protocol === 'https:' ? 443 : 80),
        hasFullscreen: Boolean(document.fullscreenEnabled),
        bookmark: tab.bookmark,
        keep: (/** @type {object} */ bookmark) => {
            tab.bookmark = bookmark;
            keepTab();
        },
        parameter: (/** @type {string} */ name) => query.get(name) || '',
        link: location.origin + location.pathname,
        connect: () => new Socket(pump),
        setTitle: (/** @type {string} */ title) => document.title = title,
        pickFile: () => picker.click(),
        log: (/** @type {string} */ line, /** @type {boolean} */ bad) => (bad ? console.error : console.info)(line),
    };
}

async function start() {
    if (!window.WebAssembly) {
        return stop('This browser has no WebAssembly. Turn off its lockdown or safest mode for this page, ' +
            'or use a current Safari, Chrome or Firefox.');
    }
    if (!canReadGlyphs()) return stop('The game cannot draw its text. Allow this page to read canvas data.');
    let compiled, slot;
    try {
        [compiled, slot] = await Promise.all([load(), takeSlot(), loadLatinFont()]);
    } catch (error) {
        return stop(String(error).includes('CompileError')
            ? 'This browser is too old. The game needs Safari 16, Chrome 97 or Firefox 102, or later.'
            : 'The game could not be loaded. Check that you are on the same network as its host.');
    }
    Object.assign(window, { gobblenetFonts: fonts });
    game = new compiled.Game(services(slot));
    Object.assign(window, { gobblenet: game });
    if (!game.start_graphics()) {
        return stop('This browser has no WebGL. Turn on graphics acceleration in its settings, or use another.');
    }
    pump();
    run();
    notice.hidden = true;
}

noScript.remove();
reloadButton.onclick = () => location.reload();
start().catch(error => stop(`The game could not start (${error}).`));
