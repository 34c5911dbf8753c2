"""Answers written to trip a splitter, each with the claims that a reader finds in it.

`¦` stands between two claims, and `«»` around what is in no claim. The list gives the sources that each claim cites.
"""

import re

SOURCES = [{"source_id": str(n), "url": f"https://example.org/{name}"} for n, name in enumerate("abcde", 1)] + [
    {"source_id": "6", "url": "https://example.org/wiki/Mercury_(planet)"},
    {"source_id": "note"},
    {"source_id": "report-a"},
]

MARKERS = {
    "adjacent": ("Tea is hot [1][2]. ¦Ice is cold [3] [4].", ["1 2", "3 4"]),
    "commas": ("Tea is hot [1, 2]. ¦Ice is cold [3,4,5]. ¦Fog is wet [1], [5].", ["1 2", "3 4 5", "1 5"]),
    "ranges": ("Tea is hot [1-3]. ¦Ice is cold [2–4]. ¦Fog is wet [1, 3-5].", ["1 2 3", "2 3 4", "1 3 4 5"]),
    "range of two markers": ("Tea is hot [1]-[3]. ¦Ice is cold [2]–[4].", ["1 2 3", "2 3 4"]),
    "and": ("Tea is hot [1 and 3]. ¦Ice is cold [1, 2, and 4]. ¦Fog is wet [2; 5].", ["1 3", "1 2 4", "2 5"]),
    "footnotes": ("Tea is hot[^1]. ¦Ice is cold.[^2][^note] ¦Fog is wet [^3^].", ["1", "2 note", "3"]),
    "footnote texts": ("Tea is hot.[^1] ¦Ice is cold.«\n\n[^1]: A guide to tea. Second edition.»", ["1", ""]),
    "daggers": ("Tea is hot【1†source】. ¦Ice is cold.【2†ice.pdf】【3†L1-L4】 ¦Fog is wet【4】.", ["1", "2 3", "4"]),
    "daggers with a message number": ("Tea is hot【4:2†source】. ¦Ice is cold.", ["2", ""]),
    "words": ("Tea is hot [Source 1]. ¦Ice is cold [doc2]. ¦Fog is wet [Sources 3, 4].", ["1", "2", "3 4"]),
    "words in round brackets": ("Tea is hot (Source 1). ¦Ice is cold (2). ¦Fog is wet ([3]).", ["1", "", "3"]),
    "named source": ("Tea is hot [note]. ¦Ice is cold [sic]. ¦So. [report-a] ¦No.", ["note", "", "report-a", ""]),
    "after the stop": ("Tea is hot.[1] ¦Ice is cold. [2][3] ¦Fog is wet. [4]", ["1", "2 3", "4"]),
    "after the stop, unspaced": ("Tea is hot.[1]¦Ice is cold.[2]", ["1", "2"]),
    "between stops": ("Tea is hot. [1]. ¦Ice is cold [2].", ["1", "2"]),
    "after a quotation": ('She said "tea is hot." [1] ¦He said "ice is cold" [2].', ["1", "2"]),
    "on the next line": ("Tea is hot.\n[1]\n¦Ice is cold [2].", ["1", "2"]),
    "as the subject": ("Tea is hot [1]. ¦[2] says that ice is cold.", ["1", "2"]),
    "before a small letter": ("Tea is hot. [1] ¦iPhones are not. [2] ¦42 is even [3].", ["1", "2", "3"]),
    "within": ("Tea is hot [1], and ice [2] is cold.", ["1 2"]),
    "repeated": ("Tea [1] is hot [1][1].", ["1"]),
    "escaped": ("Tea is hot «\\»[1«\\»]. ¦Ice is cold.«\\»[2«\\»] ¦Fog is wet.", ["1", "2", ""]),
    "raised": ("Tea is hot.«<sup>»[1]«</sup>» ¦Ice is cold«<sup>»[2]«</sup>».", ["1", "2"]),
    "link": ("See [the U.S. guide. Part 2](https://example.org/a) on tea. ¦Ice is cold.", ["1", ""]),
    "link after the stop": ("Tea is hot. [Guide](https://example.org/b) ¦Ice is cold.", ["2", ""]),
    "link in brackets": ("Tea is hot. ([example.org](https://example.org/c?utm_source=x)) ¦Ice is cold.", ["3", ""]),
    "link as the subject": ("Tea is hot. ¦[The guide](https://example.org/a) says so.", ["", "1"]),
    "numbered link": ("Tea is hot [[1]](https://example.org/a). ¦Ice is cold.[2](https://example.org/b)", ["1", "2"]),
    "link with a title": ('Tea is [hot](https://example.org/d "A guide"). ¦Ice is cold.', ["4", ""]),
    "link by reference": ("Tea is [hot][1]. ¦Ice is cold.«\n\n[1]: https://example.org/a»", ["1", ""]),
    "address": ("Tea is hot https://example.org/a. ¦Ice is cold (http://www.example.org/b/).", ["1", "2"]),
    "address after the stop": ("Tea is hot. https://example.org/a ¦Ice is cold. <https://example.org/b>", ["1", "2"]),
    "address with brackets": ("It is small (https://example.org/wiki/Mercury_(planet)). ¦It is hot.", ["6", ""]),
    "address before a particle": (
        "https://example.org/a에 따르면 덥다. ¦詳細はhttps://example.org/bを参照。",
        ["1", "2"],
    ),
    "two addresses": ("Tea is hot (https://example.org/a, https://example.org/b#top). ¦So it goes.", ["1 2", ""]),
    "unknown": ("Tea is hot [9]. ¦Ice is cold https://example.net/x.", ["9", "https://example.net/x"]),
    "year and decimal": ("The case [2024] was closed [1]. ¦Pi is near [3.14]. ¦It ran [2020-2024].", ["1", "", ""]),
    "quantities": ("It lies in [0, 1] always [2]. ¦It cost [1,000] won. ¦Let v = [1, 2, 3].", ["2", "", ""]),
    "index in backticks": ("Use `items[1]` here [2]. ¦Call `a.b(). C[3]` there.", ["2", ""]),
    "bare index": ("Read arr[1] and my_list[2] first [3]. ¦Then take sys.argv[1] or m[0][1].", ["3", ""]),
    "index by a common name": ("Then array[1] and items[2] are read [3]. ¦Take myList[1] next.", ["3", ""]),
    "unspaced marker": ("It is in Paris[1]. ¦It holds the data[2]. ¦It is vitamin A[3].", ["1", "2", "3"]),
    "image": ("The chart ![sales](https://example.org/a) rises [2].", ["2"]),
    "list of references": ("Tea is hot [1]. ¦Ice is cold.«\n\nSources:\n[1] Tea. A guide.\n[2] Ice»", ["1", ""]),
    "only a list": ("Tea is hot. ¦Ice is cold.«\n\n## References\n- https://example.org/b»", ["2", "2"]),
    "references without a heading": ("Tea is hot [1].«\n\n[1] Kim, J. Tea. 2020.\n[2] Lee, H. Ice.»", ["1"]),
}

SENTENCES = {
    "titles": ("Dr. Kim met Mr. Lee and Prof. Park [1]. ¦They sat on Mt. Fuji.", ["1", ""]),
    "latin": ("Use fruit, e.g. Apples, i.e. Pomes [1]. ¦It is tea vs. Coffee.", ["1", ""]),
    "et al": (
        "Kim et al. (2020) agree [1]. ¦Lee et al. [2] do not. ¦So say Park et al. ¦It is odd.",
        ["1", "2", "", ""],
    ),
    "etc": ("It has pears, etc. ¦They are sweet, etc. and cheap [1].", ["", "1"]),
    "initials": ("J. R. R. Tolkien wrote it [1]. ¦Take vitamin D. ¦It helps.", ["1", "", ""]),
    "dotted": ("The U.S. Army left at 5 p.m. on Monday [1]. ¦It is in the U.S. ¦The rest stayed.", ["1", "", ""]),
    "marker after an abbreviation": ("It is sold in the U.S. [1] ¦Sales rose at Acme Inc. [2]", ["1", "2"]),
    "numbered things": ("See Fig. 3 and No. 5 on p. 12 [1]. ¦He said no. ¦She left on Jan. 5.", ["1", "", ""]),
    "initials that are abbreviations too": ("Arthur C. Clarke met John P. Smith [1]. ¦They read it.", ["1", ""]),
    "life dates": (
        "Kim (b. 1952) met Lee (d. 1990) [1]. ¦Cho (b. May 1901, d. 1980) read Bosch (c. 1500).",
        ["1", ""],
    ),
    "b and d in no date": (
        "John D. Smith drew Fig. 2b. ¦Mice got 5 mg/d. ¦1200 chose option b. ¦Mary B. Jones did not.",
        ["", "", "", ""],
    ),
    "species": ("E. coli grows fast [1]. ¦So does S. aureus.", ["1", ""]),
    "decimals": ("It rose 3.5% to $1.20 in v2.0.1 [1]. ¦It ended in 2020. ¦15 left.", ["1", "", ""]),
    "names with dots": ("Node.js reads config.yaml from example.org [1]. ¦Write to a.b@example.org.", ["1", ""]),
    "questions": ("Is it hot? ¦Yes! ¦It is [1]. ¦Yahoo! is a firm.", ["", "", "1", ""]),
    "ellipsis": ("It was... rather hot [1]. ¦It cooled… ¦Then it froze.", ["1", "", ""]),
    "quoted sentences": ("She said “Stop. Go home.” and left [1]. ¦He stayed.", ["1", ""]),
    "bracketed sentence": ("Tea is hot [1]. ¦(Ice is not [2].) ¦Fog is wet.", ["1", "2", ""]),
    "small letters": ("tea is hot [1]. ¦ice is cold [2]. ¦fog is damp. ¦dew is too.", ["1", "2", "", ""]),
    "no last stop": ("Tea is hot [1]. ¦Ice is cold [2]", ["1", "2"]),
    "unicode spaces": ("Tea is hot.\u00a0[1]\u2003¦Ice is cold.\u3000¦Fog is wet\u202f[2,\u00a03].", ["1", "", "2 3"]),
    "thin spaces": ("Dr.\u00a0Kim is here.\u2009¦He sits.\u200b ¦He reads [1].\u2028¦He naps.", ["", "", "1", ""]),
    "windows lines": ("Tea is hot [1]\r\n\r\n¦Ice is cold [2]\r\n", ["1", "2"]),
    "wrapped line": ("Tea is hot when it\nis fresh [1]. ¦Ice is cold.", ["1", ""]),
    "twice": ("It is hot [1]. ¦It is hot [1].", ["1", "1"]),
    "accents": ("Il fait chaud [1]. ¦Élise dort. ¦Это чай [2]. ¦Он горячий.", ["1", "", "2", ""]),
    "korean": ("차는 뜨겁다[1]. ¦얼음은 차갑습니다.[2] ¦안개는 축축해요. [3]", ["1", "2", "3"]),
    "korean, unspaced": ("차는 뜨겁다.¦얼음은 차갑다[1].¦안개는 3.5배다.", ["", "1", ""]),
    "korean date": ("이 법은 2026. 5. 23. 시행된다[1]. ¦2025. 1. 2.부터 2025. 12. 31.까지 유예한다[2].", ["1", "2"]),
    "korean date at the end": ("시행일은 2026. 5. 23. [1] ¦개정일은 2025. 3. 1.이다 [2].", ["1", "2"]),
    "korean month": ("2026. 5. 기준으로 유효하다[1]. ¦기간은 2026. 5. 23. ~ 6. 30. 사이이다[2].", ["1", "2"]),
    "korean amendment": ("임금을 지급한다 <개정 2020. 5. 26.> [1]. ¦예외는 없다.", ["1", ""]),
    "korean particle": ("자료[1]에 따르면 덥다. ¦[2]에 따르면 춥다.", ["1", "2"]),
    "korean quotation": ('그는 "덥다."라고 말했다[1]. ¦「근로기준법」 제2조를 보라.', ["1", ""]),
    "korean list": ("«가. »차는 뜨겁다[1].\n¦«나. »얼음은 차갑다[2].", ["1", "2"]),
    "japanese": ("お茶は熱い[1]。¦氷は冷たい。[2]¦霧は湿っていますか？¦はい【3】！", ["1", "2", "", "3"]),
    "japanese quotation": ("彼は「熱い。飲めない。」と言った[1]。¦円周率は３．１４です［２］。", ["1", "2"]),
    "japanese brackets": ("お茶（緑茶。紅茶ではない）は熱い[1]。¦【重要】氷は冷たい[2、3]。", ["1", "2 3"]),
    "japanese と": ("お茶は熱い[1]。¦ところで氷は冷たい。¦「寒い！」は禁句だ。", ["1", "", ""]),
    "japanese list": ("«・»お茶は熱い[1]\n¦«・»氷は冷たい[2]", ["1", "2"]),
    "korean nouns": ("«- »차는 뜨거움[1]. ¦얼음은 차가움. ¦npm으로 설치함[2].", ["1", "", "2"]),
    "korean questions": ("차는 뜨거운가? ¦그렇다! ¦약 3.5배, 즉 No. 1이다[1][2]. ¦이 법은 없다.", ["", "", "1 2", ""]),
    "korean code": ("`rows[1]`은 둘째 값이다[2]. ¦arr[1]도 같다.", ["2", ""]),
    "japanese with spaces": ("お茶は熱いです。 [1] ¦氷は2.5度です [2]。\u3000¦Dr. Kimは来た。", ["1", "2", ""]),
    "chinese": ("茶是热的[1]。¦冰是冷的【2】。", ["1", "2"]),
}

LAYOUT = {
    "bullets": (
        "«Facts:\n- »Tea is hot [1]\n¦«* »ice is cold [2]\n¦«  • »Fog is wet. ¦It lifts [3].",
        ["1", "2", "", "3"],
    ),
    "numbers": ("«1. »Tea is hot [1].\n¦«2) »Ice is cold [2].\n¦«10. »Fog is wet.", ["1", "2", ""]),
    "numbers on one line": ("Tea is hot [1]. ¦«2. »Ice is cold [2]. ¦«3. »Fog is wet.", ["1", "2", ""]),
    "numbers after a colon": ("There are two: 1. Tea is hot [1]. ¦«2. »Ice is cold [2].", ["1", "2"]),
    "tasks": ("«- [x] »Tea is hot [1]\n¦«- [ ] »Ice is cold", ["1", ""]),
    "headings": ("«# Tea\n»Tea is hot [1].\n\n¦«## 2. Ice\n\n**Cold things**\n»Ice is cold [2].", ["1", "2"]),
    "heading with a stop": ("«### Tea vs. ice. A guide\n»Tea is hot [1].«\n\nIce\n===\n»¦Ice is cold.", ["1", ""]),
    "bold": ("«1. »**Tea**: it is hot [1].\n¦«2. »**Ice is cold.** [2] ¦*It melts.* ¦So it goes.", ["1", "2", "", ""]),
    "nested list": ("«1. **Tea**\n   - »It is hot [1].\n¦«   - »It is 80.5 °C.[2]\n¦«2. »Ice [3]", ["1", "2", "3"]),
    "code in a list": ("«1. »Run it [1]:«\n   ```\n   a[2]\n   ```\n2. »¦Stop [3].", ["1", "3"]),
    "bold marker": ("Tea is hot **[1]**. ¦Ice is cold. **[2]** ¦Fog is wet.", ["1", "2", ""]),
    "rule": ("Tea is hot [1].«\n\n---\n\n»¦Ice is cold [2].", ["1", "2"]),
    "block quote": ("«> »Tea is hot [1].\n¦«> »Ice is cold [2].", ["1", "2"]),
    "code block": ("Run it [1].«\n```python\nx = y[2]. Z\n\nprint(`a`)\n```\n»¦It prints [3].", ["1", "3"]),
    "code block left open": ("Run it [1].«\n```python\nfirst = rows[2]\nprint(first)»", ["1"]),
    "indented code": ("Run it [1].«\n\n    total = rows[2] + 1\n    print(total)\n\n»¦It prints [3].", ["1", "3"]),
    "indented item": ("«1. »Tea is hot [1].\n\n¦«    »It cools (slowly) [2].\n¦«    - »So it goes.", ["1", "2", ""]),
    "table": ("«| Drink | Heat |\n|---|:-:|\n»| Tea | 80 [1] |\n¦| Ice | 0 [2] |\n\n¦So it goes.", ["1", "2", ""]),
    "table with sentences": (
        "«| A | B |\n| - | - |\n»| Tea | Hot. Very hot. | [1] |\n¦| Ice | Cold. [2] |",
        ["1", "2"],
    ),
    "table without edges": ("«Drink | Heat\n--- | ---\n»Tea | 80 [1]\n¦Ice | 0 [2]", ["1", "2"]),
    "lead-in that cites": ("Two are hot [1]:\n¦«- »Tea\n¦«- »Soup [2]", ["1", "", "2"]),
    "only a number": ("42 [1]", ["1"]),
    "nothing": ("« \n\n...\n»", []),
}

WRITTEN = MARKERS | SENTENCES | LAYOUT


def answer_of(written):
    return re.sub("[¦«»]", "", written)


def claims_of(written, cited):
    texts = [part.strip().strip("\u200b") for part in re.sub("«[^»]*»", "", written).split("¦")]
    return list(zip(filter(None, texts), map(str.split, cited), strict=True))
