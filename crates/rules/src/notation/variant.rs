//! Rule sets by their ids, and by the names that `Variant` tags and links use.

use super::Fault;
use super::fault::excerpt;
use crate::chess::{Rules, rule_sets};

const SHUFFLED_NAMES: [&str; 9] =
    ["960", "frc", "fischerandom", "fischerrandom", "fischer", "freestyle", "wildfr", "dfrc", "doublefischerrandom"];
/// Names for ordinary chess, for a speed of play, for a start that the FEN tag gives, and for other ways to win.
const UNSPECIFIC_NAMES: &str = "normal regular ordinary classic classical orthodox traditional western international \
    fide default none blitz rapid bullet lightning untimed correspondence fromposition position setup custom thematic \
    odds handicap threecheck 3check kingofthehill koth";

/// A variant that we do not play, and whose castling we can describe. The locales know it by this word.
pub fn described(name: &str) -> &'static str {
    match squeeze(name).as_str() {
        "atomic" => "atomic",
        "anti" | "giveaway" | "suicide" => "antichess",
        "crazyhouse" => "crazyhouse",
        "horde" => "horde",
        _ => "other",
    }
}

/// Lower-case letters and digits only, without the word "chess".
fn squeeze(name: &str) -> String {
    let letters: String = name.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect();
    letters.replace("chess", "")
}

pub fn by_id(id: &str) -> Result<Rules, Fault> {
    rule_sets::by_id(&id.trim().to_ascii_lowercase()).ok_or_else(|| Fault::UnknownRules(excerpt(id)))
}

/// For a `Variant` tag.
pub fn name(rules: Rules) -> &'static str {
    if rules.shuffled { "Chess960" } else { rules.id }
}

/// `None` for a name that leaves the rule set to the position.
pub fn by_name(name: &str) -> Result<Option<Rules>, Fault> {
    let squeezed = squeeze(name);
    let is_unspecific = UNSPECIFIC_NAMES.split(' ').any(|known| known == squeezed) || squeezed.ends_with("odds");
    if is_unspecific || squeezed.is_empty() && name.is_ascii() {
        return Ok(None);
    }
    if SHUFFLED_NAMES.contains(&squeezed.as_str()) {
        return Ok(Some(&rule_sets::CHESS960));
    }
    let known = rule_sets::ALL.iter().copied().find(|rules| squeeze(rules.id) == squeezed);
    known.map(Some).ok_or_else(|| Fault::UnknownVariant(excerpt(name)))
}
