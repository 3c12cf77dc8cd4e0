#include "engine/editing/fill.h"
#include "engine/formats/other_programs/formats.h"
#include "engine/formats/other_programs/shay_text.h"
#include "engine/formats/plumbing/lines.h"

#include <fmt/format.h>

namespace atomarium {
namespace {

// For each species come its four powers and its four radii, then the four counts, then viscosity.
constexpr size_t hunarSpecies = 4;
constexpr size_t firstHunarCount = 2 * hunarSpecies * hunarSpecies;
constexpr size_t hunarNumbers = firstHunarCount + hunarSpecies + 1;

/// A comma parts numbers if it stands beside decimal points or before a space. Otherwise it is the
/// decimal mark.
Lines::Style hunarStyle(std::string_view text) {
    const bool partedByCommas = text.find('.') != std::string_view::npos ||
                                text.find(", ") != std::string_view::npos ||
                                trimmed(text).find_first_of(" \t;\r\n") == std::string_view::npos;
    return {.separators = partedByCommas ? ",;\"[]" : ";\"[]", .comment = '#'};
}

/// Web pages have no-break spaces between the numbers, and typeset minus signs.
std::string hunarBody(std::string_view bytes) {
    std::string text(withoutByteOrderMark(bytes));
    for (const auto& [typeset, plain] :
         {std::pair<std::string_view, std::string_view>("\u00A0", " "), {"\u2212", "-"}}) {
        for (size_t at = 0; (at = text.find(typeset, at)) != std::string::npos;) {
            text.replace(at, typeset.size(), plain);
        }
    }
    // The lines of a title are emptied, so that the others keep their numbers.
    const size_t title = text.size() - belowTitle(text).size();
    std::replace_if(
        text.begin(), text.begin() + static_cast<ptrdiff_t>(title),
        [](char letter) { return letter != '\n' && letter != '\r'; }, ' ');
    return text;
}

/// One long line of numbers, or just as many as a model has on several.
bool isHunarModel(std::string_view bytes) {
    constexpr size_t fewestInLine = 12;
    const std::string text = hunarBody(headOf(bytes));
    std::vector<std::string_view> words;
    size_t lineCount = 0;
    for (Lines lines(text, hunarStyle(text)); lines.next(); ++lineCount) {
        words.insert(words.end(), lines.words().begin(), lines.words().end());
    }
    const auto numbers = static_cast<size_t>(std::ranges::count_if(words, looksLikeNumber));
    if (lineCount == 1) {
        return numbers >= fewestInLine && !isWholeShayText(bytes);
    }
    const bool hasOneSlip = words.size() == hunarNumbers && numbers + 1 == hunarNumbers;
    // Shay's file of eight atoms has 37 numbers too, and the fifth says so.
    return (numbers == hunarNumbers || hasOneSlip) && words[4] != "8";
}

std::array<double, hunarNumbers> readHunarNumbers(std::string_view bytes) {
    const std::string text = hunarBody(bytes);
    Lines lines(text, hunarStyle(text));
    std::array<double, hunarNumbers> numbers{};
    size_t found = 0;
    while (lines.next()) {
        for (const std::string_view word : lines.words()) {
            const std::string name = fillIn(Text::tr("Number {0}"), found + 1);
            if (found < firstHunarCount) {
                const bool isPower = found / hunarSpecies % 2 == 0;
                numbers[found] = lines.number(word, name, isPower ? anySign : notNegative);
            } else if (found + 1 < hunarNumbers) {
                numbers[found] = static_cast<double>(
                    lines.whole(word, name, {0, static_cast<double>(limits::atoms)}));
            } else if (found < hunarNumbers) {
                numbers[found] = lines.number(word, name, fraction);
            }
            ++found;
        }
    }
    if (found != hunarNumbers) {
        throw InputError(Text::tr("A model of Hunar's Particle Life has 37 numbers, and this file "
                                  "has {0} values."),
                         found);
    }
    lines.checkMarks();
    return numbers;
}

Draft importHunarModel(std::string_view bytes) {
    const std::array<double, hunarNumbers> numbers = readHunarNumbers(bytes);
    Draft draft{{startingSetup(lawNamed("hunar"))}};
    Setup& setup = draft.scene.setup;
    Matrix power(hunarSpecies);
    Matrix radius(hunarSpecies);
    for (size_t moved = 0; moved < hunarSpecies; ++moved) {
        for (size_t seen = 0; seen < hunarSpecies; ++seen) {
            power.set(moved, seen, numbers[2 * hunarSpecies * moved + seen]);
            radius.set(moved, seen, numbers[2 * hunarSpecies * moved + hunarSpecies + seen]);
        }
        if (const double count = numbers[firstHunarCount + moved]; count > 0) {
            Settings& fill = draft.fills.emplace_back(fillParameters());
            fill.set("x", 950.0);
            fill.set("y", 450.0);
            fill.set("width", 800.0);
            fill.set("height", 800.0);
            fill.set("arrangement", "random");
            fill.set("count", count);
            fill.set("species", Numbers{static_cast<double>(moved)});
        }
    }
    setup.rules.set("power", power);
    setup.rules.set("radius", radius);
    setup.rules.set("viscosity", numbers.back());
    setup.rules.set("order", "original");
    setup.general.set("rules_seed", Unset());
    draft.remarks = {
        Text::tr("A model has no positions, so the particles start at random in a square of 800.")};
    return draft;
}

Remarks exportHunarModel(const Scene& scene, Sink& sink) {
    const Setup& setup = scene.setup;
    if (setup.law != &lawNamed("hunar") || setup.species.size() > hunarSpecies) {
        throw InputError(Text::tr(
            "Only a scene under the law hunar with at most four species is such a model."));
    }
    const std::array matrices{setup.filledMatrix("power"), setup.filledMatrix("radius")};
    std::string text;
    for (size_t moved = 0; moved < hunarSpecies; ++moved) {
        for (const Matrix& matrix : matrices) {
            for (size_t seen = 0; seen < hunarSpecies; ++seen) {
                text += exactText(matrix.at(moved, seen).value_or(0)) + ' ';
            }
        }
    }
    for (size_t species = 0; species < hunarSpecies; ++species) {
        text += fmt::format("{} ", std::ranges::count(scene.state.species, species));
    }
    sink.write(text + exactText(setup.rules.number("viscosity")) + ' ');
    Remarks remarks{Text::tr("A model keeps the two matrices, the counts and the viscosity, and no "
                             "positions, names, colours or box.")};
    if (setup.species.size() < hunarSpecies || setup.rules.text("order") != "original") {
        remarks.push_back(Text::tr("A model always makes 16 passes in the original's order, so it "
                                   "moves differently from this scene."));
    }
    return remarks;
}

} // namespace

const Format& hunarModelFormat() {
    static const Format format{.name = "hunar",
                               .label = Text::tr("Hunar's Particle Life model"),
                               .recognises = isHunarModel,
                               .read = importHunarModel,
                               .write = exportHunarModel};
    return format;
}

} // namespace atomarium
