/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
function element(id, kind) {
    const found = document.getElementById(id);
    if (found instanceof kind) return found;
    throw new Error(`the page has no ${id}`);
}

export const canvas = element('game', HTMLCanvasElement);
export const safeArea = element('safe-area', HTMLDivElement);
export const keyboard = element('keyboard', HTMLFormElement);
export const fieldLabel = element('field-label', HTMLSpanElement);
export const field = element('field', HTMLInputElement);
export const picker = element('picker', HTMLInputElement);
export const notice = element('notice', HTMLDivElement);
export const noticeText = element('notice-text', HTMLParagraphElement);
export const noScript = element('no-script', HTMLParagraphElement);
export const reloadButton = element('reload', HTMLButtonElement);
