//! The least that a game like this could be: a macroquad window that uploads one texture a frame.
//! `cargo xtask bench` measures the game against it. Like `tightline --uncapped`, it prints a line after each frame.

use macroquad::miniquad::conf::Platform;
use macroquad::prelude::*;

const WIDTH: u16 = 640;
const HEIGHT: u16 = 360;

fn conf() -> Conf {
    Conf {
        window_width: 2 * i32::from(WIDTH),
        window_height: 2 * i32::from(HEIGHT),
        platform: Platform { swap_interval: Some(0), ..Platform::default() },
        ..Conf::default()
    }
}

#[macroquad::main(conf)]
async fn main() {
    let picture = Image::gen_image_color(WIDTH, HEIGHT, SKYBLUE);
    let texture = Texture2D::from_image(&picture);
    texture.set_filter(FilterMode::Nearest);
    loop {
        texture.update(&picture);
        let dest_size = Some(vec2(screen_width(), screen_height()));
        draw_texture_ex(&texture, 0.0, 0.0, WHITE, DrawTextureParams { dest_size, ..DrawTextureParams::default() });
        next_frame().await;
        println!("Frame");
    }
}
