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

std::shared_ptr<const view::Picture> white_pixel() {
    auto picture = std::make_shared<view::Picture>(1, 1);
    picture->at(0, 0) = view::Colour::rgb(0xFFFFFF);
    return picture;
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

WebGlRenderer::WebGlRenderer() : white_(white_pixel()) {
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
    glUniform2f(picture_size_, bound_size_.x, bound_size_.y);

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
    glViewport(0, 0, whole(size.x), whole(size.y));
    glUniform2f(canvas_size_, size.x, size.y);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data(), GL_STREAM_DRAW);
    view::Rect scissor;  // Every call to WebGL is dear, so none is repeated.
    for (std::size_t i = 0; i < batches.size(); ++i) {
        const auto& [picture, clip, first] = batches[i];
        if (clip.width < 1 || clip.height < 1) continue;
        const std::size_t end = i + 1 < batches.size() ? batches[i + 1].first_vertex : vertices.size();
        bind(picture ? picture : white_);
        if (std::exchange(scissor, clip) != clip) {
            glScissor(whole(clip.x), whole(size.y - clip.bottom()), whole(clip.width), whole(clip.height));
        }
        glDrawArrays(GL_TRIANGLES, static_cast<GLint>(first), static_cast<GLsizei>(end - first));
    }
}

void WebGlRenderer::bind(const std::shared_ptr<const view::Picture>& picture) {
    Texture& texture = textures_[picture];
    const bool is_new = texture.revision < 0;
    if (is_new) glGenTextures(1, &texture.name);
    glBindTexture(GL_TEXTURE_2D, texture.name);
    // One pixel looks the same at any size.
    const view::Vec size = view::Vec::of(picture->width, picture->height);
    if (picture != white_ && std::exchange(bound_size_, size) != size) glUniform2f(picture_size_, size.x, size.y);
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
    std::erase_if(textures_, [](const auto& entry) {
        if (entry.first.expired()) glDeleteTextures(1, &entry.second.name);
        return entry.first.expired();
    });
}

}  // namespace gobblenet::browser
