//! Minifies the page's styles and scripts, using only syntax that the oldest supported browsers read.

use anyhow::{Result, anyhow, bail};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};
use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_compat::EngineTargets;
use oxc_minifier::{CompressOptions, Minifier, MinifierOptions};
use oxc_parser::Parser;
use oxc_span::SourceType;

/// The oldest supported version of each browser, as major and minor.
const SAFARI: (u32, u32) = (16, 4);
const FIREFOX: (u32, u32) = (121, 0);
const CHROME: (u32, u32) = (111, 0);

pub fn style_sheet(source: &str) -> Result<String> {
    let version = |(major, minor): (u32, u32)| Some(major << 16 | minor << 8);
    let targets = Targets::from(Browsers {
        safari: version(SAFARI),
        ios_saf: version(SAFARI),
        firefox: version(FIREFOX),
        chrome: version(CHROME),
        ..Browsers::default()
    });
    let mut sheet =
        StyleSheet::parse(source, ParserOptions::default()).map_err(|error| anyhow!("{error}"))?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() })?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() })?.code)
}

pub fn script(source: &str, kind: SourceType) -> Result<String> {
    let browsers = [("safari", SAFARI), ("firefox", FIREFOX), ("chrome", CHROME)];
    let browsers = browsers.map(|(name, (major, minor))| format!("{name}{major}.{minor}"));
    let target = EngineTargets::from_target_list(&browsers).map_err(|error| anyhow!(error))?;

    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, source, kind).parse();
    if let Some(error) = parsed.diagnostics.first() {
        bail!("{error}");
    }
    let compress = Some(CompressOptions { target, ..CompressOptions::default() });
    let minifier = Minifier::new(MinifierOptions { compress, ..MinifierOptions::default() });
    let short_names = minifier.minify(&allocator, &mut parsed.program).scoping;
    let printer = Codegen::new().with_options(CodegenOptions::minify()).with_scoping(short_names);
    Ok(printer.build(&parsed.program).code)
}

/// Without its comments and indentation.
pub fn markup(text: &str) -> String {
    let kept =
        text.split("<!--").map(|piece| piece.split_once("-->").map_or(piece, |(_, after)| after));
    Vec::from_iter(String::from_iter(kept).lines().map(str::trim)).join("\n")
}
