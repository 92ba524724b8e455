// Keys, fingers, the mouse, gamepads and the Back gesture.
import { canvas, keyboard } from './elements.mjs';
import { keepTab, tab } from './storage.mjs';

/** @typedef {import('./gobblenet.mjs').Input} Input */

const browsersKeys = new Set(['F5', 'F11', 'F12']);
const padsPluggedIn = Array(8).fill(false);

let hasSeenGamepad = false; // Asking for gamepads takes time even where there are none.
export let usesTouch = matchMedia('(pointer: coarse)').matches;
export let usesGamepad = false;

/** @param {Input} input @param {string} code */
export function press(input, code) {
    for (const down of [true, false]) input.key(code, down, false, false, false);
}

/** @param {Input} input @param {() => void} onGesture */
function listenToKeys(input, onGesture) {
    addEventListener('keydown', event => {
        if (!keyboard.hidden || browsersKeys.has(event.code)) return;
        usesGamepad = false;
        const isAltGraph = event.getModifierState('AltGraph');
        const control = (event.ctrlKey || event.metaKey) && !isAltGraph;
        const isCharacter = [...event.key].length === 1;
        if (isCharacter && !event.shiftKey && !event.altKey && !isAltGraph) {
            input.learn_label(event.code, event.key.toUpperCase());
        }
        const isKnown = input.key(event.code, true, event.repeat, event.shiftKey, control);
        if (isCharacter && !control) input.text(event.key, false);
        if ((isKnown || isCharacter) && !control && !event.altKey) event.preventDefault();
        if (!event.repeat) onGesture();
    });
    addEventListener('keyup', event => input.key(event.code, false, false, event.shiftKey, event.ctrlKey));
    document.addEventListener('paste', ({ clipboardData }) => {
        if (keyboard.hidden && clipboardData) input.text(clipboardData.getData('text'), true);
    });
    addEventListener('blur', () => input.focus_lost());
}

/** @param {Input} input @param {() => void} onGesture */
function listenToPointers(input, onGesture) {
    /** @param {MouseEvent} event @returns {[number, number]} */
    const place = event => [event.clientX * canvas.width / canvas.clientWidth,
        event.clientY * canvas.height / canvas.clientHeight];
    let followed = NaN; // The finger that landed last.
    /** @param {PointerEvent} event */
    const report = event => {
        const touch = event.pointerType !== 'mouse';
        if (event.button > 0) return;
        if (event.type === 'pointerdown') {
            followed = event.pointerId;
            usesTouch = touch;
            usesGamepad = false;
            canvas.setPointerCapture(followed);
        }
        if (touch && event.pointerId !== followed) return;
        input.pointer(event.type, ...place(event), touch);
        if (event.type === 'pointerup') onGesture();
    };
    canvas.onpointerdown = canvas.onpointermove = canvas.onpointerup = canvas.onpointercancel = report;
    canvas.addEventListener('wheel', event => {
        const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3;
        if (!event.ctrlKey) input.wheel(-event.deltaY / notch, ...place(event));
    }, { passive: true });
    // On iOS these would zoom, magnify, swipe back, or take the focus from the text field.
    for (const type of ['touchstart', 'touchmove', 'touchend', 'gesturestart', 'contextmenu', 'mousedown']) {
        canvas.addEventListener(type, event => event.cancelable && event.preventDefault(), { passive: false });
    }
}

// On Android a swipe from the edge means Back. It acts as Escape; only a second in a row leaves the page.
function guardAgainstBack() {
    if (tab.guarded || !usesTouch) return;
    tab.guarded = true;
    history.pushState(tab, '');
}

/** @param {Input} input @param {() => void} onGesture Called while the browser still allows what needs a gesture. */
export function listen(input, onGesture) {
    listenToKeys(input, onGesture);
    listenToPointers(input, () => {
        guardAgainstBack();
        onGesture();
    });
    addEventListener('gamepadconnected', () => hasSeenGamepad = true);
    addEventListener('popstate', () => {
        tab.guarded = false;
        keepTab();
        press(input, 'Escape');
    });
}

/** @param {Input} input */
export function pollGamepads(input) {
    if (!hasSeenGamepad) return;
    const pads = navigator.getGamepads();
    for (let index = 0; index < padsPluggedIn.length; ++index) {
        const pad = pads[index];
        if (!pad && !padsPluggedIn[index]) continue;
        padsPluggedIn[index] = Boolean(pad);
        const buttons = pad ? pad.buttons.slice(0, 16).reduce((bits, { pressed }, at) => bits | +pressed << at, 0) : 0;
        const [x = 0, y = 0] = pad ? pad.axes : [];
        if (buttons !== 0) usesGamepad = true;
        input.pad(index, Boolean(pad), pad ? vendorOf(pad.id) : 0, buttons, x, y);
    }
}

// Chromium and Firefox give the USB vendor's number, and Safari only the model's name.
/** @param {string} id */
function vendorOf(id) {
    if (/\b0?54c\b|DualS/i.test(id)) return 0x054c;
    return /\b0?57e\b|Pro Controller|Joy-Con/i.test(id) ? 0x057e : 0;
}

/** @param {number} pad Negative for the phone itself. @param {number} strength @param {number} duration */
export function rumble(pad, strength, duration) {
    if (pad < 0) {
        if (navigator.vibrate) navigator.vibrate(duration * strength);
        return;
    }
    const motors = /** @type {any} */ (navigator.getGamepads()[pad] || {}).vibrationActuator;
    if (!motors) return;
    motors.playEffect('dual-rumble', { duration, strongMagnitude: strength, weakMagnitude: strength }).catch(() => {});
}
