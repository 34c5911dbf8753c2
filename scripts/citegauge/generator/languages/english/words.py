"""Split an English sentence into words and give each a one-letter class, so that grammar is a regular expression.

    D determiner   S possessive pronoun   p possessive noun   X other pronoun   J adjective   R adverb
    N noun         M plural noun          P proper noun       C code            Q quotation   # number   Y date
    A auxiliary    V verb in -s           B bare verb         E verb in -ed     G verb in -ing
    I preposition  O of                   T to                & and, or         W opens a clause
    , comma        ; ends a clause        ? anything else

Tags come from the Brill lexicon that TextBlob ships, and the forms that a word can take from LemmInflect.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

from lemminflect import getAllInflections, getAllLemmas
from textblob.en import lexicon, spelling

MONTH = "(?:January|February|March|April|May|June|July|August|September|October|November|December)"
_NUMBER_WORD = (
    "(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
    "|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-[a-z]+)?)"
)
# Most words are plain, and the first branch saves trying the others on them.
_TOKEN = re.compile(
    rf"""(?=\S)(?:(?!{_NUMBER_WORD}|twentieth)[a-z]+(?=[ ,])
    |(?P<C>`[^`]+`|(?:--[a-z][\w-]+|\w+(?:[._]\w\w+)*(?:_\w*|\(\))|[a-z]\w+(?:\.[a-z_]\w+)+|[a-z]+[A-Z]\w+)(?![\w'’]))
    |(?P<Q>["“][^"“”]{{2,60}}["”])
    |(?P<Y>(?:(?:\d\d?\ )?{MONTH}(?:\ \d\d?(?:st|nd|rd|th)?,?)?\ \d{{4}}|\d{{4}}-\d\d-\d\d|\d\d?\ {MONTH}|{MONTH}\ \d\d?
        |\d{{3}}0s|(?:mid-)?(?:\d\d?(?:st|nd|rd|th)|[a-z]+teenth|twentieth)\ century
        |\d{{1,4}}\ (?:BCE?|AD|CE)|1\d{{3}}|20\d\d)(?![\w–/%-]|[.,]\d))
    |(?P<number>(?:(?:US)?[$€£¥][\d.]+(?:m|bn|[MKB])|(?:US)?[$€£¥]?(?:\d{{1,3}}[–-])?\d+(?:[.,:]\d+)*|(?i:{_NUMBER_WORD}))
        (?:\ (?:hundred|thousand|[mb]illion|trillion))*
        (?:\ ?%|\ per\ ?cent|\ ?°[CF])?(?![\w–/-]|[.,]\d))
    |(?:[A-Z]\.)+|(?:Mrs?|Ms|Dr|St|Jr|Inc|Co|No)\.|\w+(?:[-–/'’.&]\w+)*(?:(?<=s)['’]|\++)?|--|\S)""",
    re.VERBOSE,
)
_CLOSED = {
    word: letter
    for letter, words in {
        "A": "is are was were has have had does do did will would shall should can cannot could may might must",
        "W": "that which who whom whose where when while whereas because although though if unless whether but so "
        "what how why whereby whenever whilst yet once",
        "X": "it he she they we you i him them us me this these those there here such one",
        "S": "his her its their our your my",
        "D": "the a an each every all any some no both another",
        "&": "and or",
        "?": "either neither",
        "I": "plus including following according regarding concerning than like via per",
        "O": "of",
        "T": "to",
        "R": "not also only then now still never today itself themselves himself",
        "B": "be",
        ",": ",",
        ";": "; : — – -- -",
    }.items()
    for word in words.split()
}
_NAME_PARTICLES = ("von", "van", "de", "der", "du", "da", "di", "dos", "la", "al", "bin", "&")
_NO_NAME_START = ("Many", "Most", "Several", "Other", "Various", "Few", "More", "Current", "Recent", "Older")
_PENN = {"NN": "N", "NNS": "M", "NNP": "P", "NNPS": "P", "VB": "B", "VBP": "B", "VBZ": "V", "VBD": "E", "VBN": "E"}
_PENN |= {"VBG": "G", "IN": "I", "RP": "I", "JJ": "J", "JJR": "J", "JJS": "J", "RB": "R", "RBR": "R", "RBS": "R"}
_PENN |= {"CD": "J", "FW": "N"}
_BEFORE_INFINITIVE = (
    "used",
    "able",
    "order",
    "required",
    "continue",
    "need",
    "needs",
    "want",
    "have",
    "has",
    "allowed",
)


@dataclass(frozen=True, slots=True)
class Words:
    sentence: str
    spans: list[tuple[int, int]]
    words: list[str]
    classes: str

    def text(self, start: int, end: int) -> str:
        """Words `start` to `end`. The sentence's first word loses a capital that it owes to its place."""
        end = min(end, len(self.spans))
        if start >= end:
            return ""
        text = self.sentence[self.spans[start][0] : self.spans[end - 1][1]]
        first = self.words[0]
        could_be_name = re.match("[PCQYp]|N[AVER]", self.classes) or re.search("(?:ch|ish|ese|an)$", first[2:])
        return text if start or could_be_name else text[0].lower() + text[1:]


@lru_cache(maxsize=100_000)
def verb_lemma(word: str, tag: str) -> str | None:
    """The verb of which this word is the form with that Penn tag."""
    for lemma in getAllLemmas(word, "VERB").get("VERB", ()):
        if word in getAllInflections(lemma, "VERB").get(tag, ()):
            return str(lemma)
    return None


@lru_cache(maxsize=100_000)
def can_be(word: str, part_of_speech: str) -> bool:
    return bool(getAllLemmas(word.lower(), part_of_speech))


def inflect(lemma: str, tag: str) -> str:
    forms = getAllInflections(lemma, "VERB")
    # A participle that is spelt like the past tense is not listed apart.
    return str((forms.get(tag) or forms.get(tag.replace("VBN", "VBD")) or (lemma,))[0])


def is_rare(word: str) -> bool:
    """Seen at most three times in TextBlob's million words of general English."""
    return word.isalpha() and all(spelling.get(form, 0) <= 3 for form in (word, word.removesuffix("s")))


def is_adjective(word: str) -> bool:
    return bool(lexicon.get(word) == "JJ")


def _may_be_name(word: str) -> bool:
    return is_rare(word.lower()) and not re.search("(?:ion|ism|ing|ity|ment|nce|ure|ogy)$", word)


def tag(sentence: str) -> Words:
    tokens = list(_TOKEN.finditer(sentence))
    words = [token[0] for token in tokens]
    classes = [
        "#"
        if token.lastgroup == "number"
        else token.lastgroup or _word_class(token[0], not at or words[at - 1] in ":--")
        for at, token in enumerate(tokens)
    ]
    if classes[1:2] == ["P"] and (classes[0] == "N" or (classes[0] == "J" and words[0] not in _NO_NAME_START)):
        classes[0] = "P"
    if classes[:1] == ["N"] and classes[1:2] in (["E"], ["V"]) and words[0][0].isupper() and _may_be_name(words[0]):
        classes[0] = "P"
    for at, word in enumerate(words[1:-1], start=1):
        is_hyphen = word == "-" and tokens[at - 1].end() == tokens[at].start()
        is_particle = word in _NAME_PARTICLES and classes[at - 1] == "P"
        if is_hyphen or is_particle or (word == "I" and classes[at - 1] == "P"):
            classes[at] = "?" if is_hyphen else "P"
    padded = ["^", *classes, "$"]
    for at, word in enumerate(words, start=1):
        padded[at] = _in_context(word, padded[at], words[at - 2].lower(), padded[at - 1], padded[at + 1])
        if word == "to" and words[at - 2] in _BEFORE_INFINITIVE and padded[at + 1] in "NJ":
            padded[at + 1] = "B"
    return Words(sentence, [token.span() for token in tokens], words, "".join(padded[1:-1]))


@lru_cache(maxsize=200_000)
def _word_class(word: str, first: bool) -> str:
    lower = word.lower()
    if lower in _CLOSED and (first or word in (lower, "I", "MUST", "SHOULD", "MAY", "NOT")):
        return _CLOSED[lower]
    if not word[0].isalnum() or re.search(r"n['’]t$|['’](?:re|ll|ve|d|m)$|^(?:it|that|there|let)['’]s$", lower):
        return "?"
    if re.search(r"['’]s$|s['’]$", word):
        return "p"
    if word[0].isupper():
        is_name = lexicon.get(word, "").startswith("NNP") and not lower.endswith("ing")
        is_word = lower in lexicon or can_be(lower, "NOUN") or lower.endswith(("ic", "ing", "ly", "tors", "kers"))
        if not first or not word[1:].islower() or not is_word or (is_name and not can_be(lower, "NOUN")):
            return "P"
    if lower in lexicon:
        return _PENN.get(lexicon[lower].split("|")[0], "?")
    for ending, letter in (("ly", "R"), ("ed", "E"), ("ing", "G"), ("ss", "N"), ("s", "M")):
        if lower.endswith(ending):
            return letter
    if re.fullmatch(r"[a-z]+-\d+", word):
        return "N"
    return "J" if "-" in word or word[0].isdigit() or lower.endswith(("al", "ic", "ive", "ble")) else "N"


def _in_context(word: str, letter: str, word_before: str, before: str, after: str) -> str:
    """The lexicon gives a word's commonest class. Its neighbours overrule that."""
    if word == "following" and before == "D":
        return "X"
    if letter == "J" and before in "PAR" and after in "DSI" and verb_lemma(word, "VBN"):
        return "E"
    if before in "DSpJO" or (before == "#" and after not in "DIT") or (before in "I^" and letter in "VB"):
        if letter in "VB" and word != "be" and can_be(word, "NOUN"):
            return "M" if letter == "V" else "N"
        if letter in "EG" and before in "DSp":
            return "J" if after in "NMPJC" else "N"
    is_modal = before == "A" and word_before not in ("is", "are", "was", "were", "has", "have", "had")
    is_modal = is_modal or (word_before == "not" and letter == "N")
    if (
        letter in "NJ"
        and (is_modal or (before == "T" and after in "DSXCQJP" and word_before == "to"))
        and verb_lemma(word, "VB")
    ):
        return "B"
    if word in ("most", "least") and after != "J":
        return "J"
    if word in ("long", "often", "first", "later", "best") and before in "AR" and after == "E":
        return "R"
    if letter == "J" and before in "DJN" and after in "AVO$," and can_be(word, "NOUN"):
        return "N"
    if letter == "B" and before == "#" and can_be(word, "NOUN"):
        return "N"
    if letter == "B" and before in "NCPEV" and after not in "DS" and word != "be" and can_be(word, "NOUN"):
        return "N"
    return letter
