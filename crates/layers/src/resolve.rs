//! Follows a path through modules, imports and re-exports to where it is defined.

use crate::modules::Module;

#[derive(Clone)]
pub enum Definition {
    Module(usize),
    /// An item of the module with this index.
    Item(usize, String),
    /// Anything in the crate of this name. A local variable or a name from the prelude looks the same.
    Foreign(String),
}

/// What `path` means in the module `from`. It can be several things, as when a module and a function
/// share a name.
pub fn resolve(modules: &[Module], from: usize, path: &[String]) -> Vec<Definition> {
    Resolver { modules, pending: Vec::new() }.path(from, path)
}

struct Resolver<'a> {
    modules: &'a [Module],
    /// The look-ups under way, so that two modules that import all of each other end the search.
    pending: Vec<(usize, String)>,
}

impl Resolver<'_> {
    fn path(&mut self, from: usize, path: &[String]) -> Vec<Definition> {
        let Some((first, rest)) = path.split_first() else { return Vec::new() };
        let mut found = self.name(from, first);
        if found.is_empty() {
            return vec![Definition::Foreign(first.clone())];
        }
        for name in rest {
            let module = found.iter().find_map(|definition| match definition {
                Definition::Module(module) => Some(*module),
                _ => None,
            });
            // What follows an item is one of its variants or methods.
            let Some(module) = module else { break };
            found = self.name(module, name);
        }
        found
    }

    fn name(&mut self, within: usize, name: &str) -> Vec<Definition> {
        let (module, lookup) = (&self.modules[within], (within, name.to_owned()));
        let mut found = Vec::from_iter(match name {
            "crate" => Some(Definition::Module(0)),
            "self" => Some(Definition::Module(within)),
            "super" => module.parent.map(Definition::Module),
            _ => module.children.get(name).copied().map(Definition::Module),
        });
        if module.items.contains(name) {
            found.push(Definition::Item(within, name.to_owned()));
        }
        if self.pending.contains(&lookup) {
            return found;
        }
        self.pending.push(lookup);
        for (_, path) in module.aliases.iter().filter(|(alias, _)| alias == name) {
            found.extend(self.path(within, path));
        }
        if found.is_empty() {
            for glob in &module.globs {
                for source in self.path(within, glob) {
                    if let Definition::Module(source) = source {
                        found.extend(self.name(source, name));
                    }
                }
            }
        }
        self.pending.pop();
        found
    }
}
