"""Chinese questions: the question word takes the answer's place. Jieba finds the words and the names."""

import re
from collections.abc import Iterator

import rjieba

from citegauge.generator.passages import without_asides
from citegauge.generator.question import Question, length_fit

_NUMBER = r"\d[\d,.]*[十百千万萬亿億]*[多余餘]?|[二两兩三四五六七八九十百][一二三四五六七八九十百千万萬亿億零]*"
_MEASURE = re.compile(
    r"(?<![\d.,年月第至到~～—\-–A-Za-z一二三四五六七八九十百千之])"
    r"(?:(?P<date>\d{3}0 ?年代|\d\d? ?世[纪紀]"
    r"|(?:公元前)?\d{3,4} ?年(?: ?\d+ ?月(?: ?\d+ ?日)?)?|\d+月\d+日)"
    rf"|(?:{_NUMBER}) ?(?:(?P<duration>[个個]工作日|[个個]月|小[时時]|分[钟鐘]|年|天|日|周|秒)"
    r"|(?P<amount>[美欧歐日港]?元)|(?P<percentage>[%％])"
    r"|(?P<quantity>平方公里|平方千米|平方米|公里|千米|公斤|千克|毫米|厘米|[KMG]B|(?<!十)分|[章篇部票米吨噸人名个個次倍岁歲家所座种種件台项項位])))"
    r"(?! ?(?:[后後中前]期|中[叶葉]))(?! ?[\d代初末至到之~～—\-–级級])"
)
_CONNECTIVE = re.compile(
    r"^(?:此外|另外|然而|但是|不过|不過|因此|所以|同时|同時|而且|并且|例如|随后|隨後|其中|但|而|并|並)，?"
)
# "He", and the "this" of "this company". Chinese does without them.
_BACK_REFERENCE = re.compile(r"^(?:[该該](?=..)|[他她它][们們]?(?![的们們]))")
_TAKES_OBJECT = re.compile("(?:[是了]|[採采使利]用|提供|支持|需要|[设設成建]立|依[赖賴][于於]?|[属屬][于於]|基[于於])$")
_POINTS_ELSEWHERE = re.compile(
    r"[这這此他她它您你]|(?<![应應])[该該]|(?<![尤极與与及])其|上述|[以如]下|下列|前款|同年|次年"
)
_NAMING = re.compile(
    r"(?:[称稱](?:之?[为為]|作)|叫做|命名[为為]|[誉譽][为為])[“「]?([^，、“”「」的和或]{2,12})[”」]?(?=，|$)"
)
_QUESTION_WORDS = {"nr": "谁", "nrt": "谁", "nrfg": "谁", "ns": "哪里", "nt": "哪个机构"}
_NOUN_TAGS = ("n", "vn", "an", "eng", "j", "l")


class Chinese:
    code = "zh"

    def promise(self, raw: str) -> float:
        if not 10 < len(raw) < 300 or not raw.endswith("。"):
            return 0
        return 2 + 2 * bool(_MEASURE.search(raw) or _NAMING.search(raw)) - (len(raw) > 90)

    def ask(self, sentence: str) -> Iterator[Question]:
        for part in re.split("[；;]", without_asides(sentence).rstrip("。")):
            part = re.sub(r"(?<!\d), ?|^第\S{1,6}[条條]\s", "，", part).strip("， ")
            yield from _ask(_BACK_REFERENCE.sub("", _CONNECTIVE.sub("", part)))

    def ask_cell(self, subject: str, attribute: str) -> str:
        return f"{subject}的{attribute}是什么？"

    def ask_both(self, question: Question, other_subject: str) -> str:
        return f"{question.subject}和{other_subject}{question.query.removeprefix(question.subject)}请分别回答。"

    def ask_onward(self, bridge: Question, fact: Question) -> str:
        return f"{bridge.query}{'此人' if '谁' in bridge.query else '它'}{fact.query.removeprefix(fact.subject)}"


def _ask(sentence: str) -> Iterator[Question]:
    runs = list(_noun_runs(sentence))
    for start, end, kind, asked_by, quality in _answers(sentence, runs):
        begin = sentence.rfind("，", 0, start) + 1
        stop = (sentence + "，").find("，", end)
        if kind == "date" and stop == end and start - begin < 2:
            # A date that is a clause by itself belongs to the next one.
            stop = (sentence + "，").find("，", min(end + 1, len(sentence)))
        kept = [(begin, start), (end, stop)]
        lead = _CONNECTIVE.sub("", sentence[begin:start])
        subject = sentence[: runs[0][1]] if runs and runs[0][0] == 0 and runs[0][1] <= start else ""
        if begin:
            # Later clauses leave their subject out. The first clause supplies it.
            first = sentence.find("，")
            kept.insert(0, (0, first))
            lead = sentence[: first + 1] + lead
        query = f"{lead.rstrip()}{asked_by}{sentence[end:stop].lstrip('， ')}？"
        if _POINTS_ELSEWHERE.search(query):
            continue
        anchors = tuple(sentence[s:e] for s, e, _ in runs if e - s > 1 and any(a <= s and e <= b for a, b in kept))
        quality *= length_fit(len("".join(anchors)), 5, 16) * length_fit(len(query), 11, 32) * (0.85 if begin else 1)
        yield Question(query, sentence[start:end].strip("“”「」`"), kind, anchors, quality, subject)


def _noun_runs(sentence: str) -> Iterator[tuple[int, int, str]]:
    """Offsets of each run of nouns, with the tag of its last word."""
    at, run = 0, None
    for word, tag in rjieba.tag(sentence + "。"):
        if tag.startswith(_NOUN_TAGS):
            run = (run[0] if run else at, at + len(word), tag)
        elif run:
            yield run
            run = None
        at += len(word)


def _answers(sentence: str, runs: list[tuple[int, int, str]]) -> Iterator[tuple[int, int, str, str, float]]:
    for match in _MEASURE.finditer(sentence):
        kind = str(match.lastgroup)
        asked_by = "百分之多少" if kind == "percentage" else "多少" + match[kind]
        if kind == "date":
            asked_by = "哪一年" if match[0].endswith("年") else "何时"
        yield *match.span(), kind, asked_by, 1.0 if match[0][0].isdigit() or kind != "quantity" else 0.8
    for match in _NAMING.finditer(sentence):
        yield match.start(1) - (sentence[match.start(1) - 1] in "“「"), match.end(), "term", "什么", 0.95
    for match in re.finditer(r"(?<![、和或与與] )(?<![、和或与與])`[^` ]{3,40}`(?! ?[、和或与與])", sentence):
        yield *match.span(), "identifier", "什么", 0.85
    for start, end, tag in runs:
        before, after = sentence[:start], sentence[end:]
        if re.match("[、·和与與及或的等]", after) or not 2 <= end - start <= 12 or before.count("`") % 2:
            continue
        # Jieba takes many a common word for a name, so the words around it have to agree.
        is_place = tag == "ns" and re.search("[位生业業][于於]$|在$", before) and after[:1] in ("", "，")
        is_agent = tag in _QUESTION_WORDS and tag != "ns" and (before.endswith("由") or (not before and end > 2))
        if is_place or is_agent:
            yield start, end, "name", _QUESTION_WORDS[tag], 0.85 if before else 0.65
        elif end - start > 2 and after[:1] in ("", "，") and _TAKES_OBJECT.search(before):
            yield start, end, "term", "什么", 0.72
