#!/usr/bin/env bash
# A browser that cannot run the game says why.
# shellcheck source=tests/e2e/browser/browsers.sh
source "${BASH_SOURCE[0]%/*}/browsers.sh"

start_server --port 19800
open_browser '{}' --disable-3d-apis
visit $link
notice_says 'no WebGL'

open_tab
before_pages 'delete window.WebAssembly'
visit $link
notice_says 'no WebAssembly'

open_tab
before_pages 'WebAssembly.instantiate = WebAssembly.instantiateStreaming = () => WebAssembly.compile(new Uint8Array(8))'
visit $link
notice_says 'This browser is too old'

open_tab
before_pages 'CanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) =>
    ({data: crypto.getRandomValues(new Uint8Array(4 * width * height))})'
visit $link
notice_says 'read canvas data'

open_tab
devtools Network.enable '{}'
devtools Network.setBlockedURLs '{"urls": ["*.wasm"]}'
visit $link
notice_says 'could not be loaded'

open_browser '{"profile.managed_default_content_settings.javascript": 2}'
visit $link
notice_says 'JavaScript is turned off'
check status_is '.clients == 0'

open_browser '{}'
devtools Network.enable '{}'
devtools Network.setBlockedURLs '{"urls": ["*/input.mjs"]}'
visit $link
notice_says 'cut off'
devtools Network.setBlockedURLs '{"urls": []}'
js 'document.querySelector("#no-script a").click()'
page_reaches Rooms
