//! Parses a crate into modules, each with the names that it defines, imports and mentions.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use proc_macro2::{Spacing, TokenStream, TokenTree};
use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemMod, Meta, Token, UseTree, Visibility};

/// A path such as `super::game::Summary`, split at each `::`.
pub type Segments = Vec<String>;

/// Gives a file's text, or `None` if there is no such file.
pub type Read<'a> = &'a dyn Fn(&Path) -> Option<String>;

/// Modules refer to each other by their index in the list that [`parse_crate`] returns.
#[derive(Default)]
pub struct Module {
    pub file: PathBuf,
    pub parent: Option<usize>,
    pub children: BTreeMap<String, usize>,
    pub items: BTreeSet<String>,
    pub macros: BTreeSet<String>,
    /// Each name that a `use` brings in, with the path that it stands for.
    pub aliases: Vec<(String, Segments)>,
    pub globs: Vec<Segments>,
    /// Every path in the code, but for those of `pub use` lines.
    pub mentions: BTreeSet<Segments>,
    pub macro_calls: BTreeSet<String>,
}

/// The crate's modules, with the root first. Panics if a file is missing or is not Rust.
pub fn parse_crate(root: &Path, read: Read) -> Vec<Module> {
    let mut modules = vec![Module { file: root.to_owned(), ..Module::default() }];
    let folder = root.parent().unwrap_or(root).to_owned();
    Collector { modules: &mut modules, current: 0, folder, read }.collect_file();
    modules
}

struct Collector<'a> {
    modules: &'a mut Vec<Module>,
    current: usize,
    /// Where the files of the current module's children lie.
    folder: PathBuf,
    read: Read<'a>,
}

impl Collector<'_> {
    fn module(&mut self) -> &mut Module {
        &mut self.modules[self.current]
    }

    fn collect_file(&mut self) {
        let path = &self.modules[self.current].file;
        let text = (self.read)(path).unwrap_or_else(|| panic!("cannot read {}", path.display()));
        let file = syn::parse_file(&text).unwrap_or_else(|why| panic!("{}: {why}", path.display()));
        if !file.attrs.iter().any(is_cfg_test) {
            self.collect_items(&file.items);
        }
    }

    fn collect_items(&mut self, items: &[Item]) {
        for item in items.iter().filter(|item| !is_test_only(item)) {
            self.module().items.extend(defined_name(item));
            self.visit_item(item);
        }
    }

    fn collect_use(&mut self, tree: &UseTree, prefix: &[String], is_reexport: bool) {
        let with = |last: &syn::Ident| match last == "self" && !prefix.is_empty() {
            true => prefix.to_vec(),
            false => [prefix, &[last.to_string()]].concat(),
        };
        let (path, name) = match tree {
            UseTree::Path(step) => {
                return self.collect_use(&step.tree, &with(&step.ident), is_reexport);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|it| self.collect_use(it, prefix, is_reexport));
            }
            UseTree::Glob(_) => ([prefix, &["*".to_owned()]].concat(), None),
            UseTree::Name(leaf) => (with(&leaf.ident), with(&leaf.ident).pop()),
            UseTree::Rename(leaf) => (with(&leaf.ident), Some(leaf.rename.to_string())),
        };
        let module = self.module();
        if !is_reexport {
            module.mentions.insert(path.clone());
        }
        match name {
            Some(name) => module.aliases.push((name, path)),
            None => module.globs.push(prefix.to_vec()),
        }
    }
}

/// Overrides each of these visits so that it passes over `#[cfg(test)]` code.
macro_rules! skip_test_code {
    ($($visit:ident: $node:ident),*) => {$(
        fn $visit(&mut self, node: &syn::$node) {
            if !is_test_only(node) {
                visit::$visit(self, node);
            }
        }
    )*};
}

impl Visit<'_> for Collector<'_> {
    skip_test_code!(
        visit_impl_item: ImplItem, visit_trait_item: TraitItem, visit_stmt: Stmt, visit_arm: Arm,
        visit_field: Field, visit_field_value: FieldValue, visit_variant: Variant
    );

    fn visit_item_mod(&mut self, item: &ItemMod) {
        let (name, child) = (item.ident.to_string(), self.modules.len());
        let folder = self.folder.join(&name);
        let file = match folder.with_extension("rs") {
            _ if item.content.is_some() => self.module().file.clone(),
            beside if (self.read)(&beside).is_some() => beside,
            _ => folder.join("mod.rs"),
        };
        self.module().children.insert(name, child);
        self.modules.push(Module { file, parent: Some(self.current), ..Module::default() });
        let mut inner =
            Collector { modules: self.modules, current: child, folder, read: self.read };
        match &item.content {
            Some((_, items)) => inner.collect_items(items),
            None => inner.collect_file(),
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.collect_use(&item.tree, &[], !matches!(item.vis, Visibility::Inherited));
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        self.module().macros.extend(item.ident.iter().map(ToString::to_string));
        visit::visit_item_macro(self, item);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let name = call.path.segments.last().map(|last| last.ident.to_string());
        self.module().macro_calls.extend(name);
        visit::visit_macro(self, call);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.module().mentions.insert(path.segments.iter().map(|s| s.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// The bodies of macros and attributes have no fixed grammar, so any `a::b` in them counts.
    fn visit_token_stream(&mut self, stream: &TokenStream) {
        let tokens: Vec<TokenTree> = stream.clone().into_iter().collect();
        let mut paths: Vec<Segments> = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            match (&tokens[..index], token) {
                (_, TokenTree::Group(group)) => self.visit_token_stream(&group.stream()),
                ([.., TokenTree::Ident(_), first, second], TokenTree::Ident(name))
                    if is_punct(first, ':', Spacing::Joint)
                        && is_punct(second, ':', Spacing::Alone) =>
                {
                    paths.last_mut().into_iter().for_each(|path| path.push(name.to_string()));
                }
                // A field or a method, unless the dot ends a `..`.
                ([.., before, dot], TokenTree::Ident(_))
                    if is_punct(dot, '.', Spacing::Alone)
                        && !is_punct(before, '.', Spacing::Joint) => {}
                (_, TokenTree::Ident(name)) => paths.push(vec![name.to_string()]),
                _ => {}
            }
        }
        self.module().mentions.extend(paths);
    }
}

fn is_punct(token: &TokenTree, mark: char, spacing: Spacing) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark && punct.spacing() == spacing)
}

fn defined_name(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Macro(item) => item.ident.as_ref()?,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        Item::Union(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string()).filter(|name| name != "_")
}

/// Reads the attributes from the node's tokens, since `syn` has no one way to ask any node for them.
fn is_test_only(node: &impl ToTokens) -> bool {
    let leading_attributes = |input: ParseStream| {
        let attributes = Attribute::parse_outer(input)?;
        input.parse::<TokenStream>().map(|_| attributes)
    };
    leading_attributes.parse2(node.to_token_stream()).is_ok_and(|all| all.iter().any(is_cfg_test))
}

fn is_cfg_test(attribute: &Attribute) -> bool {
    attribute.path().is_ident("cfg") && attribute.parse_args().is_ok_and(|meta| needs_test(&meta))
}

fn needs_test(condition: &Meta) -> bool {
    match condition {
        Meta::Path(path) => path.is_ident("test"),
        Meta::List(list) if list.path.is_ident("all") => list
            .parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)
            .is_ok_and(|parts| parts.iter().any(needs_test)),
        _ => false,
    }
}
