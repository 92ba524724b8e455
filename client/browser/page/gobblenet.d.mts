// What the compiled game offers the page; client/browser/game.cpp binds it.

export interface Viewport {
    width: number; // All in the canvas's pixels.
    height: number;
    left: number;
    top: number;
    right: number;
    bottom: number;
    density: number;
    touch: boolean;
}

export interface Game {
    set_viewport(viewport: Viewport): void;
    /** Handles the input so far, and draws if it can and is asked to. */
    frame(draw: boolean): void;
    /** Serves the connections, and returns the milliseconds until they next need it. */
    pump(): number;
    suspend(): void;
    resume(): void;
    lose_graphics(): void;
    /** False if there is no WebGL. */
    start_graphics(): boolean;
    /** Left and right in turn, valid until the next call. */
    samples(frames: number): Int16Array;
    sample_rate(): number;
    open_file(name: string, bytes: ArrayBuffer): void;
    fullscreen: boolean;
    /** Valid for as long as the game. */
    input(): Input;
    /** What is on the screen, for tests. */
    describe(): object;
}

export interface Input {
    /** Returns whether the game knows the key. */
    key(code: string, down: boolean, repeat: boolean, shift: boolean, control: boolean): boolean;
    learn_label(code: string, label: string): void;
    text(text: string, pasted: boolean): void;
    replace_text(text: string): void;
    keyboard_hidden(): void;
    /** `type` is that of the DOM event. */
    pointer(type: string, x: number, y: number, touch: boolean): void;
    wheel(notches: number, x: number, y: number): void;
    focus_lost(): void;
    /** `buttons` has a bit for each one that is down, in the standard mapping. */
    pad(index: number, connected: boolean, vendor: number, buttons: number, x: number, y: number): void;
}

export default function load(): Promise<{ Game: new (page: object) => Game }>;
