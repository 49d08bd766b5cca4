//! Shows a frame: one texture on one rectangle.

use macroquad::miniquad::{
    Bindings, BufferLayout, BufferSource, BufferType, BufferUsage, FilterMode, MipmapFilterMode, PassAction, Pipeline,
    PipelineParams, RenderingBackend, ShaderMeta, ShaderSource, UniformBlockLayout, VertexAttribute, VertexFormat,
    window,
};

const VERTEX: &str = "#version 100
attribute vec2 corner;
varying highp vec2 place;
void main() {
    place = corner;
    gl_Position = vec4(2.0 * corner.x - 1.0, 1.0 - 2.0 * corner.y, 0.0, 1.0);
}";

const FRAGMENT: &str = "#version 100
varying highp vec2 place;
uniform sampler2D frame;
void main() {
    gl_FragColor = texture2D(frame, place);
}";

const CORNERS: [f32; 8] = [0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0];
const TRIANGLES: [u16; 6] = [0, 1, 2, 0, 2, 3];

pub(crate) struct Projector {
    graphics: Box<dyn RenderingBackend>,
    pipeline: Pipeline,
    bindings: Bindings,
    size: (i32, i32),
}

impl Projector {
    pub(crate) fn new() -> Self {
        let mut graphics = window::new_rendering_backend();
        let meta = ShaderMeta { uniforms: UniformBlockLayout { uniforms: Vec::new() }, images: vec!["frame".into()] };
        let shader = graphics.new_shader(ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT }, meta);
        let pipeline = graphics.new_pipeline(
            &[BufferLayout::default()],
            &[VertexAttribute::new("corner", VertexFormat::Float2)],
            shader.expect("every OpenGL since 2.1 takes these shaders"),
            PipelineParams::default(),
        );
        let mut buffer = |kind, data| graphics.new_buffer(kind, BufferUsage::Immutable, data);
        let bindings = Bindings {
            vertex_buffers: vec![buffer(BufferType::VertexBuffer, BufferSource::slice(&CORNERS))],
            index_buffer: buffer(BufferType::IndexBuffer, BufferSource::slice(&TRIANGLES)),
            images: vec![graphics.new_texture_from_rgba8(1, 1, &[0; 4])],
        };
        graphics.texture_set_filter(bindings.images[0], FilterMode::Nearest, MipmapFilterMode::None);
        Self { graphics, pipeline, bindings, size: (1, 1) }
    }

    /// Of the frame that is loaded.
    pub(crate) fn size(&self) -> (i32, i32) {
        self.size
    }

    pub(crate) fn load(&mut self, size: (i32, i32), pixels: &[u8]) {
        let texture = self.bindings.images[0];
        if std::mem::replace(&mut self.size, size) == size {
            self.graphics.texture_update(texture, pixels);
        } else {
            self.graphics.texture_resize(texture, size.0 as u32, size.1 as u32, Some(pixels));
        }
    }

    /// From the window's top left corner, with each pixel as a square of `scale`.
    pub(crate) fn show(&mut self, scale: i32) {
        let (width, height) = (self.size.0 * scale, self.size.1 * scale);
        self.graphics.begin_default_pass(PassAction::clear_color(0.0, 0.0, 0.0, 1.0));
        self.graphics.apply_viewport(0, window::screen_size().1 as i32 - height, width, height);
        self.graphics.apply_pipeline(&self.pipeline);
        self.graphics.apply_bindings(&self.bindings);
        self.graphics.draw(0, TRIANGLES.len() as i32, 1);
        self.graphics.end_render_pass();
        self.graphics.commit_frame();
    }
}
