//! The checks themselves, on small crates held in memory.

use std::path::Path;

use thieves_layers::Imports;

fn imports(files: &[(&str, &str)]) -> Imports {
    let find = |path: &Path| files.iter().find(|(name, _)| path == Path::new(name));
    Imports::of_crate(Path::new("lib.rs"), |path| find(path).map(|(_, text)| text.to_string()))
}

/// Whether `code` in `b.rs` closes a circle with `a.rs`, which imports it.
fn closes_a_circle(code: &str) -> bool {
    let root =
        "mod a; mod b; pub use a::{A, A as Renamed, a}; pub mod all { pub use crate::a::*; }";
    let a = "pub struct A(crate::b::B); pub fn a() {} pub trait T {} macro_rules! m { () => {} }";
    let b = format!("pub struct B; {code}");
    !imports(&[("lib.rs", root), ("a.rs", a), ("b.rs", &b)]).circles().is_empty()
}

#[test]
fn every_way_to_name_an_item_is_an_import() {
    for code in [
        "use crate::a::A;",
        "use super::{a::{T as _}, b::B};",
        "use crate::a::{self as other}; fn f(_: other::A) {}",
        "use crate::a::*; fn f(_: A) {}",
        "use super::*; fn f(_: Renamed) {}",
        "use crate::A;",
        "use crate::all::A;",
        "pub use crate::a::A; fn f(_: A) {}",
        "fn f() { use crate::a::A; }",
        "fn f() { crate::a() }",
        "fn f() { super::a::A::new(); }",
        "fn f() { let crate::A(_) = g(); }",
        "struct S(Vec<Option<crate::Renamed>>);",
        "impl crate::a::T for B {}",
        "mod inner { fn f(_: super::super::A) {} }",
        "fn f() { view! { p(class=[crate::a::a()]) } }",
        "use crate::a::*; fn f() { vec![S { x, ..a() }]; }",
        "macro_rules! n { () => { $crate::A } }",
        "fn f() { m!() }",
        "#[arg(value_parser = crate::a::a)] struct S;",
        "#[cfg(not(test))] use crate::A;",
        "#[cfg(any(test, unix))] use crate::A;",
    ] {
        assert!(closes_a_circle(code), "{code}");
    }
}

#[test]
fn re_exports_tests_and_look_alikes_are_not_imports() {
    for code in [
        "",
        "pub use crate::a::A;",
        "pub(crate) use crate::a::*;",
        "#[cfg(test)] use crate::A;",
        "#[cfg(test)] mod file_that_is_never_read;",
        "#[cfg(all(unix, test))] mod tests { use crate::A; }",
        "impl B { #[cfg(test)] fn f(_: crate::A) {} }",
        "fn f() { #[cfg(test)] crate::a(); }",
        "/// See [`crate::A`].\nfn f() { g(\"crate::A\") }",
        "use other_crate::a::A;",
        "use crate::a::*; struct A; fn f(_: A) { assert!(x.a()) }",
    ] {
        assert!(!closes_a_circle(code), "{code}");
    }
}

#[test]
fn a_circle_is_reported_with_its_own_files_and_names() {
    let found = imports(&[
        ("lib.rs", "mod a; mod b; mod user; mod used;"),
        ("a.rs", "mod deep; pub use deep::Deep; pub struct A(Deep, crate::used::Used);"),
        ("a/deep.rs", "pub struct Deep(crate::b::B);"),
        ("b/mod.rs", "pub struct B(crate::a::A);"),
        ("user.rs", "use crate::a::A;"),
        ("used.rs", "pub struct Used;"),
    ]);
    let expected = "3 files import one another in a circle:\n  a/deep.rs -> b/mod.rs (B)\n  \
                    a.rs -> a/deep.rs (Deep)\n  b/mod.rs -> a.rs (A)";
    assert_eq!(found.circles(), [expected]);
}

#[test]
fn a_parent_may_declare_and_re_export_a_child_that_imports_it() {
    let circles = |parent: &str| {
        imports(&[("lib.rs", parent), ("child.rs", "use super::*; pub struct Child(Parent);")])
            .circles()
    };
    let parent = "mod child; pub use child::*; struct Parent; fn f(child: u8) -> u8 { child }";
    assert_eq!(circles(parent), [""; 0]);
    assert_eq!(circles(&format!("{parent} fn g(_: Child) {{}}")).len(), 1);
}

#[test]
fn a_layer_may_import_only_those_below_it() {
    let found = imports(&[
        ("lib.rs", "mod top; mod middle; mod bottom; mod loose;"),
        ("top.rs", "pub struct Top; use crate::bottom::Bottom;"),
        ("middle/mod.rs", "mod inner; use crate::bottom::Bottom;"),
        ("middle/inner.rs", "use crate::top::Top;"),
        ("bottom.rs", "pub struct Bottom(crate::loose::Loose);"),
        ("loose.rs", "pub struct Loose(crate::top::Top);"),
    ]);
    assert_eq!(
        found.upward(&["top", "middle", "renamed", "bottom"]),
        [
            "the layer renamed has no files",
            "bottom.rs imports top.rs above it",
            "middle/inner.rs imports top.rs above it",
        ]
    );
}

#[test]
fn a_crate_can_be_confined_to_one_module() {
    let faults = |code: &str| {
        let page = "pub use web_sys::Event; fn f() { web_sys::window(); }";
        imports(&[("lib.rs", "mod page; mod game;"), ("page.rs", page), ("game.rs", code)])
            .crates_outside("page", |name| name == "web_sys")
    };
    for code in [
        "use web_sys as browser;",
        "pub use web_sys::*;",
        "use crate::page::Event;",
        "fn f() { ::web_sys::window(); }",
        "fn f() { dbg!(web_sys::window()); }",
    ] {
        assert_eq!(faults(code), ["game.rs names web_sys, which only page may"], "{code}");
    }
    assert_eq!(faults("use serde::Serialize; fn f(web_sys: u8) { g(web_sys) }"), [""; 0]);
}
