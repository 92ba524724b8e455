// The browser draws each glyph, in our fonts or, for emoji and the scripts that they lack, in the system's.

const families = '"Gobblenet Latin", "Gobblenet Cyrillic", "Gobblenet Japanese", sans-serif';
const largestSide = 2048;
const pen = /** @type {CanvasRenderingContext2D} */ (
    document.createElement('canvas').getContext('2d', { willReadFrequently: true }));

/** @param {number} size */
const font = size => `bold ${size}px ${families}`;

export const fonts = {
    revision: 0,

    /** @param {string} glyph */
    advance(glyph) {
        if (!document.fonts.check(font(1), glyph)) {
            document.fonts.load(font(1), glyph).then(() => ++fonts.revision, console.warn);
        }
        pen.font = font(1000);
        return pen.measureText(glyph).width / 1000;
    },

    /** @param {string} glyph @param {number} size @param {number} shift @param {number} outline */
    draw(glyph, size, shift, outline) {
        pen.font = font(size);
        const box = pen.measureText(glyph);
        const margin = outline + 1;
        const left = -Math.ceil(box.actualBoundingBoxLeft + margin);
        const right = Math.max(box.actualBoundingBoxRight, box.width); // Firefox mirrors the box of right-to-left text.
        const top = -Math.ceil(box.actualBoundingBoxAscent + margin);
        /** @param {number} length */
        const side = length => Math.min(Math.max(Math.ceil(length), 1), largestSide);
        const width = side(right + shift + margin - left);
        const height = side(box.actualBoundingBoxDescent + margin - top);
        if (width > pen.canvas.width) pen.canvas.width = width;
        if (height > pen.canvas.height) pen.canvas.height = height;
        pen.clearRect(0, 0, width, height);
        pen.font = font(size);
        pen.fillStyle = pen.strokeStyle = 'white';
        pen.lineJoin = 'round';
        pen.lineWidth = 2 * outline;
        if (outline > 0) pen.strokeText(glyph, shift - left, -top);
        pen.fillText(glyph, shift - left, -top);
        return { left, top, width, height, pixels: pen.getImageData(0, 0, width, height).data };
    },
};

export async function loadLatinFont() {
    await document.fonts.load('bold 1px "Gobblenet Latin"');
}

// Against fingerprinting, some browsers answer with noise when a page reads what it drew.
export function canReadGlyphs() {
    return fonts.draw(' ', 40, 0, 4).pixels.every(level => level < 8);
}
