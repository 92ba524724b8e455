#include "client/browser/web_gl_renderer.hpp"

#include <cstddef>
#include <utility>

#include <emscripten/html5_webgl.h>

namespace gobblenet::browser {
namespace {

using Vertex = view::Canvas::Vertex;

constexpr const char* vertex_shader = R"(
attribute vec2 position, texel;
attribute vec4 colour;
uniform vec2 canvas_size, picture_size;
varying vec2 place;
varying vec4 tint;
void main() {
    place = texel / picture_size;
    tint = colour;
    gl_Position = vec4((position / canvas_size - 0.5) * vec2(2, -2), 0, 1);
})";

// Medium precision cannot tell the texels of a large picture apart.
constexpr const char* fragment_shader = R"(
precision highp float;
uniform sampler2D picture;
varying vec2 place;
varying vec4 tint;
void main() { gl_FragColor = tint * texture2D(picture, place); })";

void attach_shader(GLuint program, GLenum kind, const char* source) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

void add_attribute(GLuint program, GLuint index, const char* name, GLint count, GLenum type, std::size_t offset) {
    glBindAttribLocation(program, index, name);
    glEnableVertexAttribArray(index);
    const auto* start = reinterpret_cast<const void*>(offset);  // NOLINT(performance-no-int-to-ptr): OpenGL's way.
    glVertexAttribPointer(index, count, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, sizeof(Vertex), start);
}

}  // namespace

bool WebGlRenderer::open_context() {
    if (emscripten_webgl_get_current_context() != 0) return true;
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.alpha = attributes.depth = attributes.antialias = attributes.enableExtensionsByDefault = false;
    const auto context = emscripten_webgl_create_context("#game", &attributes);
    return context != 0 && emscripten_webgl_make_context_current(context) == EMSCRIPTEN_RESULT_SUCCESS;
}

WebGlRenderer::WebGlRenderer() {
    GLuint vertices = 0;
    glGenBuffers(1, &vertices);
    glBindBuffer(GL_ARRAY_BUFFER, vertices);

    const GLuint program = glCreateProgram();
    attach_shader(program, GL_VERTEX_SHADER, vertex_shader);
    attach_shader(program, GL_FRAGMENT_SHADER, fragment_shader);
    add_attribute(program, 0, "position", 2, GL_FLOAT, offsetof(Vertex, position));
    add_attribute(program, 1, "colour", 4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour));
    add_attribute(program, 2, "texel", 2, GL_FLOAT, offsetof(Vertex, texel));
    glLinkProgram(program);
    glUseProgram(program);
    canvas_size_ = glGetUniformLocation(program, "canvas_size");
    picture_size_ = glGetUniformLocation(program, "picture_size");

    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_SCISSOR_TEST);
}

// The browser clears the canvas after showing it.
void WebGlRenderer::draw(const view::Canvas& canvas) {
    const auto whole = [](float pixels) { return static_cast<GLint>(pixels); };
    const view::Vec size = canvas.size();
    const std::span vertices = canvas.vertices();
    const std::span batches = canvas.batches();
    delete_unused_textures();
    // Every call to WebGL is dear, so none is repeated, and batches that differ only in being plain are drawn as one.
    if (std::exchange(size_, size) != size) {
        glViewport(0, 0, whole(size.x), whole(size.y));
        glUniform2f(canvas_size_, size.x, size.y);
        scissor_ = {};
    }
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data(), GL_STREAM_DRAW);
    for (auto next = batches.begin(); next != batches.end();) {
        const view::Canvas::Batch& batch = *next;
        const view::Rect& clip = batch.clip;
        while (next != batches.end() && next->picture == batch.picture && next->clip == clip) ++next;
        if (clip.width < 1 || clip.height < 1) continue;
        const std::size_t end = next == batches.end() ? vertices.size() : next->first_vertex;
        bind(batch.picture);
        if (std::exchange(scissor_, clip) != clip) {
            glScissor(whole(clip.x), whole(size.y - clip.bottom()), whole(clip.width), whole(clip.height));
        }
        glDrawArrays(GL_TRIANGLE_STRIP, static_cast<GLint>(batch.first_vertex),
                     static_cast<GLsizei>(end - batch.first_vertex));
    }
}

void WebGlRenderer::bind(const std::shared_ptr<const view::Picture>& picture) {
    Texture& texture = textures_[picture];
    const bool is_new = texture.revision < 0;
    if (is_new) glGenTextures(1, &texture.name);
    if (std::exchange(bound_, texture.name) != texture.name) {
        glBindTexture(GL_TEXTURE_2D, texture.name);
        glUniform2f(picture_size_, static_cast<float>(picture->width), static_cast<float>(picture->height));
    }
    if (is_new) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, picture->width, picture->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     picture->pixels.data());
    } else if (texture.revision != picture->revision && texture.finished_rows < picture->used_rows) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, texture.finished_rows, picture->width,
                        picture->used_rows - texture.finished_rows, GL_RGBA, GL_UNSIGNED_BYTE,
                        &picture->at(0, texture.finished_rows));
    }
    texture.revision = picture->revision;
    texture.finished_rows = picture->finished_rows;
}

void WebGlRenderer::delete_unused_textures() {
    std::erase_if(textures_, [this](const auto& entry) {
        if (!entry.first.expired()) return false;
        glDeleteTextures(1, &entry.second.name);
        bound_ = 0;  // Its name may be given out again.
        return true;
    });
}

}  // namespace gobblenet::browser
