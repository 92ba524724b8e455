// A real text field, which is what brings up a phone's keyboard, its corrections and its input methods.
import { field, fieldLabel, keyboard } from './elements.mjs';
import { press, usesGamepad } from './input.mjs';

/** @param {string} label @param {string} text @param {number} length @param {boolean} secret */
export function showKeyboard(label, text, length, secret) {
    if (usesGamepad) return false; // The game has a keyboard that a gamepad can work.
    fieldLabel.textContent = label;
    field.type = secret ? 'password' : 'text';
    field.maxLength = 2 * length; // In UTF-16 units. The game cuts it exactly.
    field.value = text;
    keyboard.hidden = false;
    field.focus({ preventScroll: true });
    field.select();
    return true;
}

export function hideKeyboard() {
    keyboard.hidden = true;
    field.blur();
    field.value = '';
}

/** @param {import('./gobblenet.mjs').Input} input @param {() => void} onGesture */
export function listenToKeyboard(input, onGesture) {
    field.oninput = () => input.replace_text(field.value);
    field.onkeydown = event => {
        if (event.key === 'Escape') field.blur();
        event.stopPropagation();
    };
    field.onblur = () => {
        if (keyboard.hidden) return;
        hideKeyboard();
        input.keyboard_hidden();
    };
    keyboard.onmousedown = event => event.target === field || event.preventDefault(); // OK must not blur it first.
    keyboard.onsubmit = event => {
        event.preventDefault();
        press(input, 'Enter');
        onGesture();
    };
}
