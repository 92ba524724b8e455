// The canvas's size and safe area. Asking the page for them takes time, so it is asked only when they have changed.
import { canvas, safeArea } from './elements.mjs';
import { usesTouch } from './input.mjs';

const highestDensity = 2; // More costs a phone's battery, and nobody sees it.

/** @type {import('./gobblenet.mjs').Viewport | null} */
let known = null;
let canvasFits = false;

// A phone that is turned right round keeps its size, and only its safe area moves.
const forget = () => known = null;
const observer = new ResizeObserver(forget);
for (const element of [canvas, safeArea]) observer.observe(element);
for (const type of ['resize', 'orientationchange']) addEventListener(type, forget);

/** @param {number} density */
function measure(density) {
    const { clientWidth, clientHeight } = canvas;
    const [width, height] = [clientWidth, clientHeight].map(side => Math.round(side * density) || 1);
    const safe = safeArea.getBoundingClientRect();
    const [left, top, right, bottom] = [safe.left, safe.top, clientWidth - safe.right, clientHeight - safe.bottom]
        .map(inset => Math.max(inset * density, 0));
    return { width, height, left, top, right, bottom, density, touch: usesTouch };
}

/** @param {import('./gobblenet.mjs').Game} game @param {boolean} willDraw Resizing the canvas blanks it. */
export function fitViewport(game, willDraw) {
    const density = Math.min(devicePixelRatio, highestDensity);
    if (!known || known.density !== density || known.touch !== usesTouch) {
        known = measure(density);
        game.set_viewport(known);
        canvasFits = canvas.width === known.width && canvas.height === known.height;
    }
    if (canvasFits || !willDraw) return;
    Object.assign(canvas, { width: known.width, height: known.height });
    canvasFits = true;
}
