//! Dates and times as text.

use crate::play::{Date, Day};

/// `25 December`.
pub fn date(day: Day) -> String {
    let Date { month, day, .. } = Date::of(day);
    super::DayOfMonth { month, day }.text()
}

/// `2026-12-25`.
pub fn iso_date(day: Day) -> String {
    Date::of(day).to_string()
}

/// `1:05`, or `1:02:05`.
pub fn time(millis: u32) -> String {
    let (minutes, seconds) = (millis / 60_000, millis / 1000 % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_follow_the_calendar() {
        assert_eq!(
            [0, 11_016, 20_812, 20_819, 47_541, 146_098].map(iso_date),
            [
                "1970-01-01",
                "2000-02-29",
                "2026-12-25",
                "2027-01-01",
                "2100-03-01",
                "2370-01-02"
            ]
        );
        assert_eq!(date(20_812), "25 December");
    }

    #[test]
    fn times_read_as_on_a_stopwatch() {
        assert_eq!(
            [999, 65_000, 3_725_000].map(time),
            ["0:00", "1:05", "1:02:05"]
        );
    }
}
