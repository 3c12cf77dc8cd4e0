#include "engine/scene/chart_plan.h"

#include "engine/scene/scope.h"
#include "engine/support/text.h"
#include <algorithm>
#include <iterator>

namespace atomarium {

const ParameterTable& chartParameters() {
    static const ParameterTable table{
        {.key = "kind",
         .label = Text::tr("Kind"),
         .help = Text::tr("What the chart shows."),
         .kind = Kind::Choice,
         .initial = "course",
         .choices = {{"course", Text::tr("A measurement over time")},
                     {"against", Text::tr("One measurement against another")},
                     {"stages", Text::tr("Means over the protocol's stages")},
                     {"pair_distribution", Text::tr("Pair distribution g(r)")},
                     {"speeds", Text::tr("Speeds beside Maxwell's curve")},
                     {"sizes", Text::tr("Sizes of molecules")},
                     {"profile", Text::tr("A profile along x or y")}}},
        {.key = "y",
         .label = Text::tr("Measurement"),
         .help = Text::tr("The key of the measurement along y."),
         .kind = Kind::Line,
         .initial = "temperature",
         .relevantWhen = {"kind", {"course", "against", "stages"}}},
        {.key = "x",
         .label = Text::tr("Against"),
         .help = Text::tr("The key of the measurement along x."),
         .kind = Kind::Line,
         .initial = "temperature",
         .relevantWhen = {"kind", {"against", "stages"}}},
        {.key = "of",
         .label = Text::tr("Of"),
         .help = Text::tr(
             "The atoms that a distribution counts, such as species.0 or groups.1. Empty for all."),
         .kind = Kind::Line,
         .initial = "",
         .relevantWhen = {"kind", {"pair_distribution", "speeds", "sizes", "profile"}}},
        {.key = "also",
         .label = Text::tr("Further curves"),
         .help = Text::tr("Further values of y, or for a distribution of \"of\", between commas. "
                          "There, all stands for all atoms."),
         .kind = Kind::Line},
        {.key = "smoothing",
         .label = Text::tr("Smoothing"),
         .help = Text::tr("Each point is drawn as the mean of so many neighbouring ones."),
         .kind = Kind::Integer,
         .valid = {1, 1000},
         .relevantWhen = {"kind", {"course", "against", "pair_distribution", "speeds"}}},
        {.key = "from_zero",
         .label = Text::tr("Axes reach zero"),
         .help = Text::tr("It shows whether two values are in proportion, and keeps a little noise "
                          "from filling the chart."),
         .kind = Kind::Flag,
         .initial = false,
         .relevantWhen = {"kind", {"course", "against", "stages", "profile"}}},
        {.key = "profile",
         .label = Text::tr("Profile of"),
         .help = Text::tr("What is measured in each strip. The temperature leaves out the flow."),
         .kind = Kind::Choice,
         .initial = "density",
         .choices = {{"density", Text::tr("Density")},
                     {"temperature", Text::tr("Temperature")},
                     {"vx", Text::tr("Flow along x")},
                     {"vy", Text::tr("Flow along y")}},
         .relevantWhen = {"kind", {"profile"}}},
        {.key = "along",
         .label = Text::tr("Along"),
         .help = Text::tr("The direction in which the strips follow each other."),
         .kind = Kind::Choice,
         .initial = "x",
         .choices = {{"x", Text::tr("x")}, {"y", Text::tr("y")}},
         .relevantWhen = {"kind", {"profile"}}},
        {.key = "bins",
         .label = Text::tr("Strips"),
         .help = Text::tr("How many strips of equal width the box is cut into."),
         .kind = Kind::Integer,
         .initial = 20.0,
         .valid = {1, mostProfileBins},
         .relevantWhen = {"kind", {"profile"}}},
        {.key = "steps",
         .label = Text::tr("Steps to average"),
         .help = Text::tr("A profile is the mean over about so many of the latest steps. Left "
                          "unset, it is that over the second half of what has been recorded."),
         .kind = Kind::Integer,
         .valid = {1, 1e12},
         .relevantWhen = {"kind", {"profile"}}}};
    return table;
}

std::vector<Settings> curvesOf(const Settings& chart) {
    std::vector<Settings> curves{chart};
    curves.front().set("also", Unset());
    if (!chart.isSet("also")) {
        return curves;
    }
    for (const std::string_view word : splitAtAny(chart.text("also"), ", ")) {
        Settings curve = curves.front();
        curve.set(isRecorded(chart) ? "y" : "of",
                  std::string(!isRecorded(chart) && word == "all" ? "" : word));
        curves.push_back(std::move(curve));
    }
    return curves;
}

Settings chartOfCurves(std::span<const Settings> curves) {
    Settings chart = curves.front();
    std::vector<std::string> words;
    words.reserve(curves.size());
    for (const Settings& curve : curves.subspan(1)) {
        const std::string& word = curve.text(isRecorded(chart) ? "y" : "of");
        words.push_back(word.empty() ? "all" : word);
    }
    chart.set("also", words.empty() ? Value() : Value(joined(words)));
    return chart;
}

std::vector<Settings> allCurves(const Setup& setup) {
    std::vector<Settings> all;
    for (const Settings& chart : setup.charts) {
        std::ranges::move(curvesOf(chart), std::back_inserter(all));
    }
    return all;
}

std::string abscissaOf(const Settings& chart) {
    return chart.choice<ChartKind>("kind") == ChartKind::Course ? "time" : chart.text("x");
}

std::string traceName(const Settings& chart) {
    if (isProfile(chart)) {
        return fmt::format("{} in {} strips along {} over {}",
                           chart.text("of").empty() ? "all" : chart.text("of"), chart.count("bins"),
                           chart.text("along"),
                           chart.isSet("steps") ? fmt::to_string(chart.count("steps")) : "half");
    }
    return chart.text("y") + " against " + abscissaOf(chart);
}

bool needsTravel(std::string_view measurement) {
    Scope::takeFrom(measurement);
    constexpr std::array<std::string_view, 4> keys{"msd", "diffusion", "shift_x", "shift_y"};
    return std::ranges::count(keys, measurement) > 0;
}

bool chartsNeedTravel(const Setup& setup) {
    return std::ranges::any_of(allCurves(setup), [](const Settings& chart) {
        return isRecorded(chart) &&
               (needsTravel(chart.text("y")) || needsTravel(abscissaOf(chart)));
    });
}

} // namespace atomarium
