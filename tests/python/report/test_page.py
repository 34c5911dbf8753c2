"""The HTML report, as headless Chromium shows it."""

import re
import stat

import pytest

from citegauge.cli import main
from citegauge.report.section import one_line
from report.scenarios import CROWD, HOSTILE, HOSTILE_CONFIG, HOSTILE_JUDGE, HOSTILE_SUITE, N_SMALL_SUITES, PRIVATE

OPTIONS = {
    "all": [],
    "examples": ["--suite", HOSTILE_SUITE, "--examples"],
    "one-judge": ["--suite", "one-judge"],
    "sparse": [f"--suite={name}" for name in ("no-gold", "all-failed", "runs-only", "cases-only")],
}
# Labels that leave their chart, are too small to read, or lie on another. Slanted ones have boxes that do overlap.
BAD_LABELS = """() => [...document.querySelectorAll('svg')].filter(svg => svg.checkVisibility()).flatMap(svg => {
    const frame = svg.getBoundingClientRect();
    const texts = [...svg.querySelectorAll('text')].filter(t => t.textContent && t.getAttribute('opacity') != '0');
    const upright = texts.filter(t => !/rotate\\([^0]/.test(t.getAttribute('transform')));
    const boxes = new Map(texts.map(t => [t, t.getBoundingClientRect()]));
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.4 * Math.min(a.height, b.height);
    return texts.filter(t => {
        const box = boxes.get(t);
        return box.left < frame.left - 4 || box.right > frame.right + 4 || box.top < frame.top - 4 || box.height < 8
            || upright.includes(t) && upright.some(other => other != t && overlap(box, boxes.get(other)));
    }).map(t => t.textContent);
})"""


@pytest.fixture(scope="module")
def files(gauge):
    for name, options in OPTIONS.items():
        # In this process, so that the chart library starts only once.
        main(["report", "--db", gauge.db, *options, "--out", str(gauge.folder / f"{name}.html")], standalone_mode=False)
    return {name: gauge.folder / f"{name}.html" for name in OPTIONS}


@pytest.fixture(scope="module")
def tab(browser):
    # A hostile name must be harmless by its escaping alone, so the page's own policy is switched off.
    return browser.new_context(offline=True, bypass_csp=True).new_page()


@pytest.fixture
def show(tab, files):
    """Opens a report with everything unfolded. Afterwards, it must have fetched nothing and logged nothing."""
    events = []

    def note(event):
        events.append(getattr(event, "url", event))

    def open_report(name, width=1200, media="screen"):
        tab.set_viewport_size({"width": width, "height": 800})
        tab.emulate_media(media=media)
        tab.goto(files[name].as_uri())
        if media == "screen":
            tab.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        return tab

    kinds = ("request", "console", "pageerror")
    for kind in kinds:
        tab.on(kind, note)
    yield open_report
    for kind in kinds:
        tab.remove_listener(kind, note)
    assert set(events) <= {path.as_uri() for path in files.values()}


def chart(page, title):
    return page.locator("figure", has=page.locator("figcaption", has_text=title)).locator("svg:visible").first


@pytest.mark.parametrize("width", [1200, 360])
@pytest.mark.parametrize("name", ["all", "examples", "sparse"])
def test_it_fits_the_screen_and_every_label_can_be_read(show, name, width):
    page = show(name, width)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.locator("svg:visible").count() == page.locator("figure").count() > 2
    assert page.evaluate(BAD_LABELS) == []
    assert not re.search(r"\b(None|NaN|nan|null|undefined)\b", page.inner_text("body"))


def test_conclusions_come_first_and_link_to_their_sections(show):
    page = show("examples")
    assert page.locator("h2").first.inner_text() == "Conclusions"
    links = page.evaluate(
        "[...document.links].map(a => [a.textContent, document.querySelector(a.hash + ' h2').textContent])"
    )
    assert len(links) > 20
    assert all(text == heading for text, heading in links)


def test_every_judges_kappa_is_drawn_where_the_mart_has_it(show, gauge):
    picture = chart(show("all"), "Agreement with the labels")
    centres = "marks => marks.map(mark => (box => box.x + box.width / 2)(mark.getBoundingClientRect()))"
    axis = picture.locator(".role-axis-label text")
    ticks = dict(zip(axis.all_text_contents(), axis.evaluate_all(centres), strict=True))
    zero, unit = ticks["0.0"], ticks["1.0"] - ticks["0.0"]
    dots = [(x - zero) / unit for x in picture.locator(".mark-symbol path").evaluate_all(centres)]
    middles = [(x - zero) / unit for x in picture.locator(".role-mark line[stroke-linecap]").evaluate_all(centres)]

    query = (
        "select * from v_citation_judge_eval where suite = 'crowded' and slice_by = 'all' order by level, kappa desc"
    )
    rows = gauge.rows(query)
    assert len(rows) == len(CROWD) + 2
    assert dots == pytest.approx([row["kappa"] for row in rows], abs=0.005)
    assert middles == pytest.approx([(row["kappa_low"] + row["kappa_high"]) / 2 for row in rows], abs=0.005)
    names = picture.locator(".role-mark.mark-text text").all_text_contents()[: len(rows)]
    assert [name[:7] for name in names] == [row["judge"][:7] for row in rows]


def test_the_confusion_map_has_the_four_cells(show):
    texts = chart(show("one-judge"), "solo").locator("text").all_text_contents()
    assert texts[:8] == ["50.0%", "10.0%", "6.7%", "33.3%", "30", "6", "4", "20"]


def test_each_of_hundreds_of_suites_has_a_row_and_the_file_stays_small(show, files):
    assert show("all").locator("td", has_text="small-").count() == N_SMALL_SUITES
    assert files["all"].stat().st_size < 2_000_000


def test_sections_without_data_say_what_to_load(show):
    unfilled = show("one-judge").inner_text(".unfilled")
    assert re.search(r"Recency\s+Load runs with answered_at", unfilled)
    assert re.search(r"Probes\s+Make claims", unfilled)
    assert "Confusion" not in unfilled


def test_hostile_text_stays_text(show):
    page = show("examples")
    assert page.title() == f"Citation report: {one_line(HOSTILE_SUITE)}"
    assert page.locator("script, img, [onerror]").count() == 0
    shown = page.inner_text("main")
    assert one_line(HOSTILE_JUDGE) in shown
    assert one_line(HOSTILE_CONFIG) in shown
    assert f"{PRIVATE} {one_line(HOSTILE)}" in page.locator("article").first.inner_text()
    assert any(label.startswith("judge<script>") for label in page.locator("svg text").all_text_contents())
    assert not re.search("[\x1b\u202e]", page.content())


def test_only_examples_put_the_users_text_in_the_file_and_then_it_is_private(files):
    assert [name for name, path in files.items() if PRIVATE in path.read_text(encoding="utf-8")] == ["examples"]
    assert "Gold surfaces <span>suite&lt;script" in files["all"].read_text(encoding="utf-8")
    ordinary = files["all"].with_suffix(".txt")
    ordinary.touch()
    assert files["all"].stat().st_mode == ordinary.stat().st_mode
    assert stat.S_IMODE(files["examples"].stat().st_mode) == 0o600


def test_print_unfolds_every_table_and_cuts_none_off(show):
    # The width of A4 within the page's margins.
    page = show("all", 688, "print")
    tables = page.evaluate(
        "[...document.querySelectorAll('table')].map(t => [t.checkVisibility(), t.getBoundingClientRect().right])"
    )
    assert len(tables) > 8
    assert all(is_visible and right <= 689 for is_visible, right in tables)
    assert not page.locator("nav").is_visible()
