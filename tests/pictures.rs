//! A pack's pictures, as `render` draws them.

use crate::support::{DUEL, TestDir};

/// The duel with a picture behind it, drawn.
fn drawn(dir: &TestDir, name: &str, picture: impl AsRef<[u8]>) -> image::RgbImage {
    dir.write(&format!("crypt/art/{name}"), picture);
    dir.write("crypt/dungeons/duel.yaml", format!("{DUEL}background: {{ art: art/{name} }}\n"));
    dir.run(&["render", "crypt", "-o", "map.png"]).ok();
    image::open(dir.path("map.png")).unwrap().into_rgb8()
}

fn svg(inside: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{inside}</svg>"#)
}

fn is_red(pixel: &image::Rgb<u8>) -> bool {
    pixel[0] > 150 && pixel[1] < 60 && pixel[2] < 60
}

#[test]
fn a_photograph_is_upright() {
    let sideways = image::RgbImage::from_fn(80, 40, |x, _| if x < 40 { [255, 0, 0] } else { [0, 0, 255] }.into());
    let mut jpeg = Vec::new();
    sideways.write_to(&mut std::io::Cursor::new(&mut jpeg), image::ImageFormat::Jpeg).unwrap();
    let turn_clockwise = b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    jpeg.splice(2..2, *turn_clockwise);
    let map = drawn(&TestDir::with_crypt(), "photo.jpg", jpeg);
    let at = |x: u32, y: u32| map.get_pixel(map.width() * x / 100, map.height() * y / 100);
    assert!(is_red(at(72, 42)) && !is_red(at(72, 58)), "{:?} above {:?}", at(72, 42), at(72, 58));
}

#[test]
fn an_svg_keeps_its_text() {
    let text = r#"<text x="0" y="95" font-size="130" font-family="no-such-font" fill="red">W</text>"#;
    let reds =
        |inside: &str| drawn(&TestDir::with_crypt(), "sign.svg", svg(inside)).pixels().filter(|it| is_red(it)).count();
    assert!(reds(text) > reds("") + 200);
}

#[test]
fn a_costly_filter_is_drawn_in_the_end() {
    let filter = r#"<filter id="f"><feMorphology operator="dilate" radius="20"/></filter>"#;
    let picture = svg(&format!(r#"{filter}<rect width="100" height="100" fill="red" filter="url(#f)"/>"#));
    let map = drawn(&TestDir::with_crypt(), "slow.svg", picture);
    assert!(is_red(map.get_pixel(map.width() * 72 / 100, map.height() * 45 / 100)));
}
