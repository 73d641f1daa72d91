"""Draws the belief in rain over time, above what was seen and what was concluded."""

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from model import Distribution

MARKS = {
    "umbrella": ("^", "black"),
    "none": ("_", "grey"),
    "rain": ("s", "tab:blue"),
    "sun": ("o", "orange"),
}


def draw_beliefs(
    filtered: list[Distribution],
    smoothed: list[Distribution],
    forecast: list[Distribution],
    strips: dict[str, list[str]],
) -> Figure:
    """The forecast starts on the last day. Each strip has a state or an observation a day."""
    figure = Figure(figsize=(10, 5.5), layout="constrained")
    top, bottom = figure.subplots(2, sharex=True, height_ratios=[3, 1])
    curves = [
        ("filtering: given the days so far", 1, filtered, "o-", "tab:green"),
        ("smoothing: given all the days", 1, smoothed, "s-", "tab:purple"),
        ("prediction", len(filtered), forecast, ".--", "tab:green"),
    ]
    for label, first, beliefs, style, colour in curves:
        days = range(first, first + len(beliefs))
        top.plot(days, [b["rain"] for b in beliefs], style, color=colour, label=label, markersize=4)
    top.axhline(0.5, color="lightgrey", zorder=0)
    top.set(ylim=(0, 1), ylabel="P(rain)")
    top.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=3, frameon=False)

    for name, (marker, colour) in MARKS.items():
        places = [
            (day, row)
            for row, strip in enumerate(strips.values())
            for day, item in enumerate(strip, 1)
            if item == name
        ]
        if places:
            bottom.plot(*zip(*places, strict=True), marker, color=colour, label=name)
    bottom.set_yticks(range(len(strips)), list(strips))
    bottom.set(ylim=(len(strips) - 0.5, -0.5), xlabel="Day")
    bottom.xaxis.set_major_locator(MaxNLocator(20, integer=True, steps=[1, 2, 5, 10]))
    bottom.legend(loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)
    return figure
