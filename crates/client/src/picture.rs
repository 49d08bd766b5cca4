//! Shows a frame: one macroquad texture, through one of two materials.

use macroquad::prelude::*;

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
uniform mat4 Model;
uniform mat4 Projection;
varying highp vec2 place;
void main() {
    place = texcoord;
    gl_Position = Projection * Model * vec4(position, 1.0);
}";

/// For a whole scale. Unlike macroquad's own material it neither tints nor blends, which software rendering pays for.
const PLAIN: &str = "#version 100
varying highp vec2 place;
uniform sampler2D Texture;
void main() {
    gl_FragColor = texture2D(Texture, place);
}";

/// For a fractional scale. Each pixel of the frame stays a flat square. Only a screen pixel that straddles two of them
/// is mixed, in proportion, so that all look the same size and nothing shimmers as it moves.
const EVEN: &str = "#version 100
precision highp float;
varying highp vec2 place;
uniform sampler2D Texture;
uniform vec2 size;
uniform float scale;
void main() {
    vec2 pixel = place * size;
    vec2 seam = floor(pixel + 0.5);
    gl_FragColor = texture2D(Texture, (seam + clamp((pixel - seam) * scale, -0.5, 0.5)) / size);
}";

pub(crate) struct Picture {
    texture: Texture2D,
    size: (i32, i32),
    plain: Material,
    /// Compiled when it is first needed, since the first frame would wait for it.
    even: Option<Material>,
}

impl Picture {
    pub(crate) fn new() -> Self {
        Self { texture: Texture2D::empty(), size: (0, 0), plain: material(PLAIN, Vec::new()), even: None }
    }

    /// Of the frame that is loaded.
    pub(crate) fn size(&self) -> (i32, i32) {
        self.size
    }

    pub(crate) fn load(&mut self, (width, height): (i32, i32), pixels: &[u8]) {
        if std::mem::replace(&mut self.size, (width, height)) == (width, height) {
            self.texture.update_from_bytes(width as u32, height as u32, pixels);
        } else {
            self.texture = Texture2D::from_rgba8(width as u16, height as u16, pixels);
        }
    }

    /// From the window's top left corner, with `scale` screen pixels to each of its own.
    pub(crate) fn show(&mut self, scale: f32) {
        let size = vec2(self.size.0 as f32, self.size.1 as f32);
        if scale.fract() == 0.0 {
            self.texture.set_filter(FilterMode::Nearest);
            gl_use_material(&self.plain);
        } else {
            let uniforms = [("size", UniformType::Float2), ("scale", UniformType::Float1)];
            let even = self.even.get_or_insert_with(|| {
                material(EVEN, uniforms.map(|(name, kind)| UniformDesc::new(name, kind)).into())
            });
            self.texture.set_filter(FilterMode::Linear);
            gl_use_material(even);
            even.set_uniform("size", size);
            even.set_uniform("scale", scale.max(1.0));
        }
        let dest_size = Some(size * scale / screen_dpi_scale());
        draw_texture_ex(&self.texture, 0.0, 0.0, WHITE, DrawTextureParams { dest_size, ..Default::default() });
        gl_use_default_material();
    }
}

fn material(fragment: &str, uniforms: Vec<UniformDesc>) -> Material {
    load_material(ShaderSource::Glsl { vertex: VERTEX, fragment }, MaterialParams { uniforms, ..Default::default() })
        .expect("every OpenGL since 2.1 takes these shaders")
}
