//! Days, and their dates in the calendar.

use std::fmt;

/// A local date, as days since 1 January 1970.
pub type Day = u32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Month {
    January,
    February,
    March,
    April,
    May,
    June,
    July,
    August,
    September,
    October,
    November,
    December,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Date {
    pub year: usize,
    pub month: Month,
    /// From 1.
    pub day: usize,
}

impl Date {
    pub fn of(day: Day) -> Self {
        use Month::*;
        const MONTHS: [Month; 12] = [
            January, February, March, April, May, June, July, August, September, October, November,
            December,
        ];
        // The calendar repeats every 400 years.
        const CYCLE: usize = 146_097;
        let (mut left, mut year) = (day as usize % CYCLE, 1970 + day as usize / CYCLE * 400);
        let mut month = January;
        while left >= length(month, year) {
            left -= length(month, year);
            year += usize::from(month == December);
            month = MONTHS[(month as usize + 1) % 12];
        }
        Self {
            year,
            month,
            day: left + 1,
        }
    }
}

fn length(month: Month, year: usize) -> usize {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        Month::February => 28 + usize::from(is_leap),
        Month::April | Month::June | Month::September | Month::November => 30,
        _ => 31,
    }
}

/// `2026-12-25`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { year, month, day } = *self;
        write!(f, "{year}-{:02}-{day:02}", month as usize + 1)
    }
}
