//! The chance given against the games won, as a picture.

use super::Tenth;

pub fn plot(tenths: &[Tenth]) -> String {
    let mut svg = String::from(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-60 -20 390 370" width="390" font-family="sans-serif" font-size="13" text-anchor="middle">
<title>Games won against the chance given</title>
<rect x="-60" y="-20" width="390" height="370" fill="white"/>
<path d="M0 300V285L285 0H300V15L15 300Z" fill="#e6e2d6"/>
<path d="M0 0V300H300M0 300L300 0" fill="none" stroke="#777"/>
<text x="150" y="340">chance given</text><text transform="translate(-44 150) rotate(-90)">games won</text>
"##,
    );
    for percent in (0..=100).step_by(20) {
        let (x, y) = (3 * percent, 304 - 3 * percent);
        svg += &format!(
            "<text x=\"{x}\" y=\"318\">{percent}%</text><text x=\"-20\" y=\"{y}\">{percent}%</text>\n"
        );
    }
    for Tenth { said, fair_result: won, .. } in tenths {
        let (x, y) = (300.0 * said, 300.0 * (1.0 - won));
        svg += &format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"4.5\" fill=\"#1d6a4b\"/>\n");
    }
    svg + "</svg>\n"
}
