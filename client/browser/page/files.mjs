// Replays in and out, and the clipboard.
import { picker } from './elements.mjs';

/** @param {string} name @param {Uint8Array} bytes */
export function download(name, bytes) {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** @param {(file: File) => void} open Gets each file that is picked, or dropped on the page. */
export function listenForFiles(open) {
    picker.onchange = () => {
        if (picker.files && picker.files[0]) open(picker.files[0]);
        picker.value = '';
    };
    addEventListener('dragover', event => event.preventDefault());
    addEventListener('drop', event => {
        event.preventDefault();
        const files = event.dataTransfer ? Array.from(event.dataTransfer.files) : [];
        // A map comes with its tilesets, whose pictures the game has no use for.
        for (const file of files) if (files.length === 1 || !file.type.startsWith('image/')) open(file);
    });
}

// Plain HTTP has no navigator.clipboard.
/** @param {string} text */
export function copy(text) {
    const box = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
    box.style.position = 'fixed';
    document.body.append(box);
    box.select();
    document.execCommand('copy');
    box.remove();
}
