"""How far the labels themselves can be trusted, and so how high a judge can score."""

from citegauge.report.charts import Range, Ranges
from citegauge.report.marts import Marts
from citegauge.report.section import Section, counted, decimal, figure

# Krippendorff's floor for drawing even tentative conclusions.
_LEAST_ALPHA = 0.667


def labelers(marts: Marts) -> Section:
    section = Section(
        "Labelers",
        "Have a second person label some of the same items, and load their labels with a labeler column.",
        "A judge whose κ with a person nears two people's κ with each other is as good as a second person. These"
        " figures are unweighted, and a stratified sample is rich in hard items, so they read low.",
        "v_citation_labeler_agreement, v_citation_labeler_pairs and v_citation_judge_ceiling",
    )
    for row in marts.rows("v_citation_labeler_agreement", "level"):
        if (alpha := row["krippendorff_alpha"]) is not None:
            said = f"{row['n_labelers']:,} people agree with Krippendorff's α {decimal(alpha)}"
            said += f" on {counted(row['n_items'], row['level'])}."
            if alpha < _LEAST_ALPHA:
                section.say(f"{said} That is low: mend the labelling guide before you judge a judge by it.", "warning")
            else:
                section.say(said, "good")
    for row in marts.overall("v_citation_support_estimate", "level"):
        if row["n_disputed"]:
            section.say(f"Left out for want of a majority: {counted(row['n_disputed'], row['level'])}.")

    ceilings = marts.rows("v_citation_judge_ceiling", "level, -judge_kappa, judge")
    if ceilings := [row for row in ceilings if None not in (row["judge_kappa"], row["people_kappa"])]:
        best = ceilings[0]
        section.say(
            f"The nearest judge, {marts.name(best)}, agrees with a person at κ {decimal(best['judge_kappa'])}, where"
            f" two people agree at {decimal(best['people_kappa'])}."
        )
        ranges = [
            Range(
                marts.name(row),
                f"{decimal(row['judge_kappa'])} (people {decimal(row['people_kappa'])})",
                row["judge_kappa"],
                cross=row["people_kappa"],
            )
            for row in ceilings
        ]
        legend = {"dot blue": "the judge with a person", "cross": "two people, on the same items"}
        section.charts.append(Ranges("κ beside the people's own", ranges, ".1f", (0, 1), legend=legend))

    pairs = marts.rows("v_citation_labeler_pairs", "level, kappa, labeler, other_labeler")
    section.add_table(
        [row for row in pairs if row["labeler"] < row["other_labeler"]],
        {
            "labeler": lambda row: marts.name(row, "labeler"),
            "with": "other_labeler",
            "items": "n_items",
            "κ": figure("kappa", decimal),
            "κ over all grades": figure("kappa_graded", decimal),
            "same label": figure("agreement_rate"),
        },
        "Each pair of labelers",
    )
    return section
