#pragma once

#include <map>
#include <memory>

#include <GLES2/gl2.h>

#include "client/view/canvas/canvas.hpp"

namespace gobblenet::browser {

// Shows a Canvas through the current WebGL 1 context. After that is lost and restored, make a new one.
class WebGlRenderer {
public:
    WebGlRenderer();

    // Makes the page's canvas the current context. False if the browser has no WebGL.
    static bool open_context();

    void draw(const view::Canvas& canvas);

private:
    struct Texture {
        GLuint name = 0;
        int revision = -1;
        int finished_rows = 0;
    };

    void bind(const std::shared_ptr<const view::Picture>& picture);
    void delete_unused_textures();

    GLint canvas_size_ = 0;
    GLint picture_size_ = 0;
    view::Vec size_;  // This and the next two are as WebGL was last told.
    view::Rect scissor_;
    GLuint bound_ = 0;
    std::map<std::weak_ptr<const view::Picture>, Texture, std::owner_less<>> textures_;
};

}  // namespace gobblenet::browser
