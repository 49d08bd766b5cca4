//! Content Patcher's `Query`: arithmetic, comparisons and logic, in the style of SQL.

/// Brackets and signs within one another.
const DEEPEST: usize = 32;
/// From the loosest to the tightest. A longer sign comes before one that it begins with.
const LEVELS: [&[&str]; 5] =
    [&["or"], &["and"], &["<=", ">=", "<>", "=", "<", ">", "like", "in", "not"], &["+", "-"], &["*", "/", "%"]];
/// The level that `NOT` applies to.
const COMPARISON: usize = 2;

/// `None` if it cannot be worked out. Every value is text, as a token's is.
pub(super) fn evaluate(query: &str) -> Option<String> {
    let mut reader = Reader { rest: query, depth: 0 };
    reader.level(0).filter(|_| reader.rest.trim().is_empty())
}

pub(super) fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

/// Without the dust of binary fractions: 0.1 * 3 is 0.3.
pub(super) fn written(number: f64) -> Option<String> {
    let rounded = (number * 1e9).round() / 1e9 + 0.0;
    rounded.is_finite().then(|| rounded.to_string())
}

fn truth(text: &str) -> Option<bool> {
    text.to_lowercase().parse().ok()
}

fn compare(left: &str, right: &str) -> std::cmp::Ordering {
    let numbers = number(left).zip(number(right)).and_then(|(left, right)| left.partial_cmp(&right));
    numbers.unwrap_or_else(|| left.to_lowercase().cmp(&right.to_lowercase()))
}

/// A pattern may begin or end with a wildcard.
fn is_like(text: &str, pattern: &str) -> bool {
    const WILD: [char; 2] = ['*', '%'];
    let (text, core) = (text.to_lowercase(), pattern.trim_matches(WILD).to_lowercase());
    match (pattern.starts_with(WILD), pattern.ends_with(WILD)) {
        (true, true) => text.contains(&core),
        (true, false) => text.ends_with(&core),
        (false, true) => text.starts_with(&core),
        (false, false) => text == core,
    }
}

fn combine(left: &str, sign: &str, right: &str) -> Option<String> {
    let holds = match (sign, number(left).zip(number(right))) {
        ("+", None) => return Some(format!("{left}{right}")),
        ("+", Some((left, right))) => return written(left + right),
        ("-", Some((left, right))) => return written(left - right),
        ("*", Some((left, right))) => return written(left * right),
        ("/", Some((left, right))) => return written(left / right),
        ("%", Some((left, right))) => return written(left % right),
        ("or", _) => truth(left)? | truth(right)?,
        ("and", _) => truth(left)? & truth(right)?,
        ("like", _) => is_like(left, right),
        ("=", _) => compare(left, right).is_eq(),
        ("<>", _) => compare(left, right).is_ne(),
        ("<", _) => compare(left, right).is_lt(),
        ("<=", _) => compare(left, right).is_le(),
        (">", _) => compare(left, right).is_gt(),
        (">=", _) => compare(left, right).is_ge(),
        _ => return None,
    };
    Some(holds.to_string())
}

struct Reader<'a> {
    rest: &'a str,
    depth: usize,
}

impl Reader<'_> {
    /// Passes `sign` if it comes next.
    fn take(&mut self, sign: &str) -> Option<()> {
        let (head, rest) = self.rest.trim_start().split_at_checked(sign.len())?;
        let runs_on = sign.starts_with(char::is_alphabetic) && rest.starts_with(char::is_alphanumeric);
        (head.eq_ignore_ascii_case(sign) && !runs_on).then(|| self.rest = rest)
    }

    fn level(&mut self, level: usize) -> Option<String> {
        let Some(signs) = LEVELS.get(level) else { return self.operand() };
        let mut left = self.level(level + 1)?;
        while let Some(&sign) = signs.iter().find(|sign| self.take(sign).is_some()) {
            let negated = sign == "not";
            let sign = if negated { ["in", "like"].into_iter().find(|sign| self.take(sign).is_some())? } else { sign };
            left = match sign {
                "in" => self.list()?.iter().any(|item| compare(&left, item).is_eq()).to_string(),
                _ => combine(&left, sign, &self.level(level + 1)?)?,
            };
            if negated {
                left = (!truth(&left)?).to_string();
            }
        }
        Some(left)
    }

    fn nested(&mut self, level: usize) -> Option<String> {
        self.depth += 1;
        let value = if self.depth > DEEPEST { None } else { self.level(level) };
        self.depth -= 1;
        value
    }

    /// Values between brackets.
    fn list(&mut self) -> Option<Vec<String>> {
        self.take("(")?;
        let mut items = vec![self.nested(0)?];
        while self.take(",").is_some() {
            items.push(self.nested(0)?);
        }
        self.take(")").map(|()| items)
    }

    fn operand(&mut self) -> Option<String> {
        if let Some(sign) = ["-", "+"].into_iter().find(|sign| self.take(sign).is_some()) {
            combine("0", sign, &self.nested(LEVELS.len())?)
        } else if self.take("not").is_some() {
            Some((!truth(&self.nested(COMPARISON)?)?).to_string())
        } else if self.take("iif").is_some() {
            let [test, yes, no] = self.list()?.try_into().ok()?;
            Some(if truth(&test)? { yes } else { no })
        } else if self.take("'").is_some() {
            let (text, rest) = self.rest.split_once('\'')?;
            self.rest = rest;
            Some(text.to_owned())
        } else if self.rest.trim_start().starts_with('(') {
            let [only] = self.list()?.try_into().ok()?;
            Some(only)
        } else {
            let rest = self.rest.trim_start();
            let mut before = ' ';
            let ends = |letter: char| {
                let is_exponent = matches!((before, letter), ('e' | 'E', '+' | '-'));
                before = letter;
                !letter.is_alphanumeric() && letter != '.' && !is_exponent
            };
            let word = rest.split(ends).next()?;
            self.rest = &rest[word.len()..];
            number(word).map_or_else(|| truth(word).map(|it| it.to_string()), written)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_and_comparisons_are_worked_out_in_their_order() {
        for (query, answer) in [
            ("2 + 3*4 - -1", "15"),
            ("(2+3) * .1 * 3", "1.5"),
            ("7/2 + 7 % 2", "4.5"),
            ("10 - 4 - 3", "3"),
            ("1.5e+01-2E-1", "14.8"),
            ("'Hard' = 'hard' AND NOT 9 >= 10", "true"),
            ("False or 'fall' not in ('spring', 'fall')", "false"),
            ("IIF('Mod.Eel' LIKE '*eel', 80, 20)", "80"),
        ] {
            assert_eq!(evaluate(query).as_deref(), Some(answer), "{query}");
        }
    }

    #[test]
    fn what_cannot_be_worked_out_has_no_answer() {
        for query in ["", "1/0", "2 +", "1,5 * 2", "hard * 2", "(1", "1 and 2", &"(".repeat(9000), &"-".repeat(9000)] {
            assert_eq!(evaluate(query), None, "{query}");
        }
    }
}
