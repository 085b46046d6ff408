//! Calendar dates, as days since 1970, by way of the browser's `Date`.

use js_sys::Date;

const DAY_MILLIS: f64 = 86_400_000.0;
/// 1 January 1970 was a Thursday.
const A_MONDAY: i32 = 4;

/// The date where the player is.
pub fn today() -> i32 {
    let now = Date::new_0();
    ((now.get_time() - 60_000.0 * now.get_timezone_offset()) / DAY_MILLIS).floor() as i32
}

fn midnight(day: i32) -> Date {
    Date::new(&(f64::from(day) * DAY_MILLIS).into())
}

/// In the reader's language. `options` are those of `Intl.DateTimeFormat`.
fn written(day: i32, options: &str) -> String {
    let options =
        js_sys::JSON::parse(&format!(r#"{{"timeZone":"UTC",{options}}}"#)).unwrap_or_default();
    midnight(day).to_locale_date_string(&crate::browser::language(), &options).into()
}

/// "25 Dec 2026"
pub fn day_name(day: i32) -> String {
    written(day, r#""dateStyle":"medium""#)
}

/// "Friday 25 December"
pub fn long_name(day: i32) -> String {
    written(day, r#""weekday":"long","day":"numeric","month":"long""#)
}

/// "25 Dec"
pub fn short_name(day: i32) -> String {
    written(day, r#""day":"numeric","month":"short""#)
}

/// From 0, for Monday.
pub fn weekday(day: i32) -> i32 {
    (day - A_MONDAY).rem_euclid(7)
}

pub fn weekdays() -> impl Iterator<Item = String> {
    (A_MONDAY..A_MONDAY + 7).map(|day| written(day, r#""weekday":"short""#))
}

/// Months since the start of 1970.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month(i32);

impl Month {
    pub fn of(day: i32) -> Month {
        let date = midnight(day);
        Month(12 * (date.get_utc_full_year() as i32 - 1970) + date.get_utc_month() as i32)
    }

    pub fn plus(self, months: i32) -> Month {
        Month(self.0 + months)
    }

    fn first_day(self) -> i32 {
        (Date::utc(1970.0, self.0.into()) / DAY_MILLIS) as i32
    }

    /// Each with its number in the month.
    pub fn days(self) -> impl Iterator<Item = (i32, u32)> {
        (self.first_day()..self.plus(1).first_day()).zip(1..)
    }

    pub fn name(self) -> String {
        written(self.first_day(), r#""month":"long","year":"numeric""#)
    }
}
