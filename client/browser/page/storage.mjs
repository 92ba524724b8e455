// The profile is in localStorage. What belongs to one tab is in its history entry, which outlasts a reload even where
// storage is denied; there the profile goes in it too.

/** @type {{slot?: number, bookmark?: object, files: Record<string, string>, guarded?: boolean}} */
export const tab = history.state || { files: {} };

export function keepTab() {
    history.replaceState(tab, '');
}

const prefix = 'gobblenet/';
const slotPrefix = `${prefix}slot-`;
const rollCallMilliseconds = 1500;

/** @param {string} file */
export function read(file) {
    if (file in tab.files) return tab.files[file];
    try {
        return localStorage.getItem(prefix + file);
    } catch (denied) {
        return null;
    }
}

/** @param {string} file @param {string} contents */
export function write(file, contents) {
    try {
        localStorage.setItem(prefix + file, contents);
        delete tab.files[file];
    } catch (deniedOrFull) {
        tab.files[file] = contents;
    }
    keepTab();
}

// A tab that crashed leaves its claim behind, so a claim counts only if its tab answers.
/** @param {BroadcastChannel} channel */
async function dropStaleClaims(channel) {
    const silent = new Set(Object.keys(localStorage).filter(key => key.startsWith(slotPrefix)));
    if (silent.size === 0) return;
    await new Promise(resolve => {
        channel.onmessage = ({ data }) => silent.delete(data) && silent.size === 0 && resolve(null);
        channel.postMessage('roll call');
        setTimeout(resolve, rollCallMilliseconds);
    });
    for (const key of silent) localStorage.removeItem(key);
}

// The slot that this tab had before, or else the lowest that is free. Plain HTTP has no Web Locks.
export async function takeSlot() {
    let slot = tab.slot || 0;
    try {
        const channel = new BroadcastChannel('gobblenet');
        await dropStaleClaims(channel);
        if (slotPrefix + slot in localStorage) for (slot = 0; slotPrefix + slot in localStorage;) ++slot;
        const claim = slotPrefix + slot;
        channel.onmessage = ({ data }) => data === 'roll call' && channel.postMessage(claim);
        localStorage.setItem(claim, '');
        addEventListener('pagehide', () => localStorage.removeItem(claim));
    } catch (denied) {
        // Each tab then has a key of its own, so any slot will do.
    }
    Object.assign(tab, { slot });
    keepTab();
    return slot;
}
