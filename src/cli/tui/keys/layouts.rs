//! The Latin keys under the letters of Korean and Cyrillic keyboards.

/// Russian, then the letters that Ukrainian, Belarusian and Serbian put on the same keys.
const CYRILLIC: (&str, &str) = (
    "йцукенгшщзфывапролдячсмитьіўљњ",
    "qwertyuiopasdfghjklzxcvbnmsoqw",
);

/// The standard two-set layout, for the jamo from `ㄱ` to `ㅣ`. An input method joins some pairs
/// of keys into one jamo.
const JAMO: [&str; 51] = [
    "r", "r", "rt", "s", "sw", "sg", "e", "e", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a",
    "q", "q", "qt", "t", "t", "d", "w", "w", "c", "z", "x", "v", "g", "k", "o", "i", "o", "j", "p",
    "u", "p", "h", "hk", "ho", "hl", "y", "n", "nj", "np", "nl", "b", "m", "ml", "l",
];
const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS: &str = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const FINALS: &str = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

/// The keys, as QWERTY labels them, that were pressed to type a lower-case `letter`.
pub fn latin_keys(letter: char) -> String {
    match letter {
        'ㄱ'..='ㅣ' => JAMO[letter as usize - 'ㄱ' as usize].to_owned(),
        '가'..='힣' => {
            let syllable = letter as usize - '가' as usize;
            let initial = INITIALS.chars().nth(syllable / (21 * 28));
            let vowel = VOWELS.chars().nth(syllable / 28 % 21);
            let last = FINALS.chars().nth(syllable % 28);
            let parts = [initial, vowel, last.filter(|&jamo| jamo != ' ')];
            parts.into_iter().flatten().map(latin_keys).collect()
        }
        _ => {
            let mut pairs = CYRILLIC.0.chars().zip(CYRILLIC.1.chars());
            let pair = pairs.find(|&(cyrillic, _)| cyrillic == letter);
            pair.map_or(letter, |(_, latin)| latin).to_string()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::latin_keys;

    #[test]
    fn letters_lead_back_to_the_keys_that_typed_them() {
        let keys = |text: &str| text.chars().map(latin_keys).collect::<String>();
        assert_eq!(keys("цфыв ролд і"), "wasd hjkl s");
        assert_eq!(keys("ㅈㅁㄴㅇ ㅗㅓㅏㅣ ㅉ"), "wasd hjkl w");
        assert_eq!(keys("한글 왅 ㄵ"), "gksrmf dhksw sw");
        assert_eq!(keys("é?"), "é?");
    }
}
