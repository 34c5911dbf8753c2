"""Find the spans of a tagged Korean sentence that are fit answers, and the words that ask for them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from kiwipiepy import Token

NOUN_TAGS = {"NNG", "NNP", "SL", "SH", "SN", "XPN", "XSN", "XR", "NR"}
_NUMBER = r"\d[\d,.]*(?: ?[십백천만억조]+(?: ?\d[\d,]*)?)*여?"
_UNITS = {
    "duration": "영업일|개월|주일|시간|년|일|주|분|초",
    "amount": "원|달러|유로|엔|위안",
    "percentage": "퍼센트|%",
    "quantity": "명|인|개국|개소|개|회|차례|배|세|살|건|대|점|곳|층|종|권|편|표|석|가구|마리"
    "|학점|위|자|번|척|골|승|톤|도|리터"
    "|그램|킬로그램|(?:제곱|세제곱|킬로|센티|밀리)*미터|헥타르|볼트|킬로와트|[kcm]?m|[km]?g|[KMGT]B|ms|㎡|㎞|℃",
}
_MEASURE = re.compile(
    r"(?<![^ ])(?:(?P<date>\d{3}0년대|\d\d?세기|\d{3,4}년(?: \d\d?월(?: \d\d?일)?)?|\d\d?월 \d\d?일)"
    r"|(?P<time>(?:오[전후] )?\d\d?시(?!간)(?: \d\d?분)?)"
    r"|(?P<ratio>\d+천?분의 ?\d+)|(?<=[값수][은는] )(?P<value>\d[\d,.]*)(?=이다|입니다)|"
    + "|".join(f"{_NUMBER} ?(?P<{kind}>{units})" for kind, units in _UNITS.items())
    + r")(?=$|,? |간|[은는이가을를의에으로과와씩까부마동만입였])"
)
_OFFICE = re.compile(
    r"..(?:장관|총리|청장|처장|원장|서장|총장|국장|과장|실장|팀장|부장|회장|사장|지사|교육감|책임자|관리자|담당자|사업자)$|^대통령$"
)
_BODY = re.compile(
    r"..(?:위원회|협회|공단|공사|연구원|연구소|재단|법원|재판소|대학교|센터|은행|본부|관리원|진흥원|기술원|팀)$"
)
# Words that point at the context, and the decrees to which a statute hands every detail.
_NAMES_NOTHING = re.compile(
    r"(?:^| )(?:해당|다음|이상|이하|이후|이전|현재|당시|경우|관련|관계|기타|자체|전체|일부|모두|대신|향후|소관|기존"
    r"|최근|결과|특정|여부|사항|내용|시)(?: |$)|^\d|[부리령]령$"
)
_STARTS_EARLIER = re.compile(r"(?:\d\S*|년|[~-]|내지|별표|별지|제|같은 [해달]|기원전|지난달?|오는|이달) $")
_SPAN_OF_DAYS = re.compile("간|마다|씩|[을이의로입]| (?:[이전후동내안만미초]|정도|연속)")
_ASKED_BY = {"time": "몇 시", "ratio": "몇 분의 몇", "amount": "얼마", "value": "얼마", "percentage": "몇 퍼센트"}
_WORK = re.compile(r"(?<![^ ])([가-힣]{2,5}) [《〈『][^》〉』]{2,30}[》〉』](?=[은는이가을를에으로])")
_PERSON = re.compile("[김이박최정강조윤장임한오서신권황안송류홍][가-힣]{2}")
_ROLES = {"은", "는", "에", "에서", "에게", "로", "으로"}
_JOINS = {"및", "또는", "혹은", "그리고", "내지", "등", "와", "과", "나", "이나", "거나"}
_BOUNDARY_TAGS = ("JKS", "JKO", "JKB", "JX", "EC", "MAG")


@dataclass(frozen=True, slots=True)
class Answer:
    """Offsets are into the sentence."""

    start: int
    end: int
    kind: str
    asked_by: str
    quality: float
    is_described: bool = False


def find_measures(sentence: str, tokens: list[Token]) -> Iterator[Answer]:
    ends = {token.end for token in tokens}
    for match in _MEASURE.finditer(sentence):
        kind = str(match.lastgroup)
        before, after = sentence[: match.start()], sentence[match.end() :]
        is_part = _STARTS_EARLIER.search(before) or re.match(r" (?:\d|내지|차|[~-])|, \d", after)
        if is_part or (match.end() not in ends and not after.startswith("간")):
            continue
        unit = match[kind]
        if kind == "date":
            asked_by = re.sub(r"\d+", "몇 ", unit).replace("몇 일", "며칠")
            if unit.endswith(("월", "일")) and re.match("에|부터|까지|,? ", after):
                asked_by = "언제"
            elif re.match(",? (?!기준|현재|당시|중반|[이전후말초])", after):
                asked_by += "에"
        elif kind == "duration" and unit == "일":
            # In "announced on the 15th" it is a day of the month.
            if not _SPAN_OF_DAYS.match(after):
                continue
            asked_by = "며칠"
        else:
            asked_by = _ASKED_BY.get(kind, "")
        is_one = re.fullmatch(r"1 ?[명인개회대건]", match[0])
        kind = {"time": "date", "ratio": "percentage"}.get(kind, kind)
        yield Answer(*match.span(), kind, asked_by or f"몇 {unit}", 0.6 if is_one else 1.0)


def noun_runs(sentence: str, tokens: list[Token]) -> Iterator[tuple[int, int]]:
    """Token ranges of whole noun phrases: each starts a word, and none ends in the stem of a verb."""
    at = 0
    while at < len(tokens):
        end = at
        while end < len(tokens) and (tokens[end].tag in NOUN_TAGS or _is_inside_word(tokens, end, at)):
            end += 1
        following = max(end, at + 1)
        if end < len(tokens) and tokens[end].tag.startswith(("XSV", "XSA", "VV", "VA", "XSM")):
            while end > at and tokens[end - 1].end == tokens[end].start:
                end -= 1
        if end > at and sentence[tokens[at].start - 1 : tokens[at].start] in ("", *" \"“「‘'ㆍ·"):
            yield at, end
        at = following


def _is_inside_word(tokens: list[Token], at: int, first: int) -> bool:
    """A unit after its number, or the hyphen or dot of a name."""
    if at == first or tokens[at - 1].end != tokens[at].start:
        return False
    is_glued = at + 1 < len(tokens) and tokens[at].end == tokens[at + 1].start
    return bool(tokens[at].tag in ("NNB", "W_SERIAL") or (tokens[at].form in "-./_" and is_glued))


def find_names(sentence: str, tokens: list[Token]) -> Iterator[Answer]:
    """Phrases that fill a role by themselves. One with a modifier, or in a list, would be a cut answer."""
    nouns = {token.end for token in tokens if token.tag == "NNG"}
    for work in _WORK.finditer(sentence):
        if work.end(1) in nouns:
            yield Answer(*work.span(), "name", f"어떤 {work[1]}", 0.9)
    for first, end in noun_runs(sentence, tokens):
        if end >= len(tokens) - 1 or tokens[end].start != tokens[end - 1].end:
            continue
        before = tokens[first - 1] if first else None
        # A person's name is whole even after words that describe it, and they stay in the question.
        is_person = end == first + 1 and tokens[first].tag == "NNP" and _PERSON.fullmatch(tokens[first].form)
        is_described = bool(before and before.tag == "ETM" and is_person)
        stands_alone = not before or (before.tag.startswith(_BOUNDARY_TAGS) and before.form not in _JOINS)
        if not (stands_alone or is_described):
            continue
        particle = tokens[end]
        is_naming = sentence.startswith(("라고", "이라고", "라 ", "이라 "), particle.start)
        if not (particle.tag in ("JKS", "JKO", "VCP") or is_naming or particle.form in _ROLES):
            continue
        start, stop = tokens[first].start, tokens[end - 1].end
        if particle.tag == "JKO" and tokens[end + 1].form == "하":
            continue
        is_defined = not first and particle.form in "은는" and _is_definition(tokens)
        if named := _name(sentence[start:stop], tokens[first:end], particle.form, is_naming, is_defined):
            kind, asked_by, quality = named
            yield Answer(start, stop, kind, asked_by, quality * (0.85 if is_described else 1), is_described)


def _is_definition(tokens: list[Token]) -> bool:
    """The sentence ends in "is a Y that ..."."""
    tags = " ".join(token.tag for token in tokens)
    return re.search("ETM (?:(?:NN[GP]|SL) ){1,3}VCP EF$", tags) is not None


def _name(
    text: str, run: list[Token], particle: str, is_naming: bool, is_defined: bool
) -> tuple[str, str, float] | None:
    if re.fullmatch(r"`[^` ]+`", text):
        return "identifier", "어디" if particle in ("에", "에서") else "무엇", 0.88
    if (code := re.fullmatch(r"`[^` ]+` (\w+)", text)) and run[-1].tag != "XSN":
        is_kind = not re.fullmatch("[내외]부|[안내뒤앞전후때]|형태|호출|입력|대신|사용|자체", code[1])
        return ("identifier", f"어떤 {code[1]}", 0.92) if is_kind else None
    if "`" in text or text.count(" ") > 2 or run[-1].tag in ("XSN", "NNB", "SN", "NR"):
        return None
    if len(text) < (2 if is_naming or run[-1].tag == "NNP" else 3):
        return None
    if _NAMES_NOTHING.search(text):
        return None
    if _OFFICE.search(text) or particle == "에게":
        return "name", "누구", 0.85
    if _BODY.search(text):
        return "name", "어느 기관", 0.88
    is_name = run[-1].tag == "NNP" or (run[-1].tag == "SL" and text[0].isupper())
    if is_naming:
        return "term", "무엇", 0.95
    if particle in ("에", "에서"):
        return ("name", "어디", 0.82) if is_name else None
    if is_name:
        return (
            "name",
            "누구 또는 무엇" if all(token.tag == "NNP" for token in run) else "무엇",
            0.78 if text[2:] else 0.68,
        )
    if is_defined or (run[-1].tag == "SL" and len(text) > 5):
        return "term", "무엇", 0.8 if is_defined else 0.7
    if len(run) > 1 and particle in ("을", "를", "로", "으로"):
        return "term", "무엇", 0.72 if particle in ("을", "를") else 0.6
    return None
