//! What can fill a place in a message.

/// A catalogue chooses between its variants by this text, or by its plural if it is a number.
pub trait Part {
    fn text(&self) -> String;
}

macro_rules! as_it_prints {
    ($($type:ty),*) => {$(
        impl Part for $type {
            fn text(&self) -> String {
                self.to_string()
            }
        }
    )*};
}

as_it_prints!(str, String, char, u8, u16, u32, usize, i32, i64);

impl Part for bool {
    fn text(&self) -> String {
        if *self { "yes" } else { "no" }.to_owned()
    }
}

impl<T: Part> Part for Option<T> {
    fn text(&self) -> String {
        self.as_ref().map_or_else(|| "none".to_owned(), T::text)
    }
}

impl<T: Part + ?Sized> Part for &T {
    fn text(&self) -> String {
        T::text(self)
    }
}
