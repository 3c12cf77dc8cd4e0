#include "engine/formats/plumbing/atom_columns.h"

#include "engine/scene/limits.h"

#include <algorithm>

namespace atomarium {
namespace {

bool isPinnedCell(const Lines& lines, std::string_view cell) {
    const std::string word = lowerCase(cell);
    if (word == "true" || word == "t" || word == "yes" || parseEitherMark(word) == 1.0) {
        return true;
    }
    if (!word.empty() && word != "false" && word != "f" && word != "no" &&
        parseEitherMark(word) != 0.0) {
        lines.fail(Text::tr("pinned is \"{0}\", but must be 0 or 1, or false or true."),
                   excerpt(cell));
    }
    return false;
}

/// −1 for a word. Digits are checked like any other number, or 1,000 would pass for 1.
double numberInStateCell(Lines& lines, std::string_view cell) {
    constexpr std::string_view digitsAndMarks = "0123456789.,' \u00A0\u202F";
    return cell.find_first_of("0123456789") == 0 &&
                   cell.find_first_not_of(digitsAndMarks) == std::string_view::npos
               ? lines.number(cell, "state")
               : parseEitherMark(cell).value_or(-1);
}

} // namespace

AtomColumns::AtomColumns(const Lines& lines, std::vector<std::string> header,
                         std::span<const ColumnNames> known)
    : header_(std::move(header)) {
    for (const ColumnNames& one : known) {
        std::optional<size_t>& column = columns_[static_cast<size_t>(one.field)];
        for (const std::string_view name : one.names) {
            if (std::ranges::count(header_, name) > 1) {
                lines.fail(Text::tr("There are two columns named {0}."), name);
            }
            if (const auto found = std::ranges::find(header_, name);
                !column && found != header_.end()) {
                column = static_cast<size_t>(found - header_.begin());
            }
        }
    }
    if (!columnOf(AtomField::X) || !columnOf(AtomField::Y)) {
        lines.fail(Text::tr("The atoms need columns for x and y."));
    }
}

std::string_view AtomColumns::nameOf(AtomField field) const {
    return columnOf(field) ? std::string_view(header_[*columnOf(field)]) : std::string_view();
}

void AtomColumns::checkLength(const Lines& lines, std::span<const std::string_view> cells) const {
    // Spreadsheets add empty cells at the end of a row.
    const auto lengthOf = [](const auto& row, size_t least) {
        size_t length = row.size();
        while (length > least && row[length - 1].empty()) {
            --length;
        }
        return length;
    };
    const size_t named = lengthOf(header_, 0);
    if (cells.size() < named || lengthOf(cells, header_.size()) > header_.size()) {
        lines.fail(Text::tr("\"{0}\" has {1} values, but there are {2} columns."),
                   excerpt(lines.text()), cells.size(), named);
    }
}

std::string_view AtomColumns::filledCell(const Lines& lines,
                                         std::span<const std::string_view> cells, AtomField field) {
    if (!columnOf(field)) {
        return {};
    }
    const std::string_view cell = cells[*columnOf(field)];
    std::array<size_t, 2>& seen = seen_[static_cast<size_t>(field)];
    seen[cell.empty() ? 0 : 1] = lines.line();
    if (seen[0] > 0 && seen[1] > 0) {
        failAtLine(seen[0], Text::tr("{0} is empty, though line {1} has one."), nameOf(field),
                   seen[1]);
    }
    return cell;
}

Atom& AtomColumns::read(Lines& lines, std::span<const std::string_view> cells,
                        ImportedAtoms& atoms) {
    using enum AtomField;
    checkLength(lines, cells);
    const auto cell = [&](AtomField field) {
        return columnOf(field) ? cells[*columnOf(field)] : std::string_view();
    };
    const auto numberOrZero = [&](AtomField field) {
        emptyNumbers_ += columnOf(field) && cell(field).empty() ? 1 : 0;
        return cell(field).empty() ? 0 : lines.number(cell(field), nameOf(field));
    };
    Atom& atom = atoms.add(lines);
    if (const std::string_view id = filledCell(lines, cells, Id); !id.empty()) {
        atoms.setId(lines, id);
    }
    atom.position = {lines.number(cell(X), nameOf(X)), lines.number(cell(Y), nameOf(Y))};
    atom.velocity = {numberOrZero(Vx), numberOrZero(Vy)};
    atom.angle = numberOrZero(Angle);
    atom.spin = numberOrZero(Spin);
    atom.pinned = columnOf(Pinned) && isPinnedCell(lines, cell(Pinned));
    if (!cell(AtomState).empty()) {
        const double state = numberInStateCell(lines, cell(AtomState));
        if (Range{0, limits::largestState}.contains(state) && state == std::floor(state)) {
            atom.state = static_cast<uint32_t>(state);
        } else {
            // The column means something else, such as solid or liquid, and is left out.
            columns_[static_cast<size_t>(AtomState)].reset();
        }
    }
    if (const std::string_view label =
            filledCell(lines, cells, columnOf(Species) ? Species : SpeciesName);
        !label.empty()) {
        atoms.setSpecies(lines, label, columnOf(Species) ? cell(SpeciesName) : std::string_view());
    }
    if (const std::string_view mass = filledCell(lines, cells, Mass); !mass.empty()) {
        atoms.setMass(lines, mass);
    }
    if (const std::string_view z = filledCell(lines, cells, Z); !z.empty()) {
        atoms.setZ(lines, z);
    }
    return atom;
}

void AtomColumns::remarkOn(Remarks& remarks) const {
    constexpr size_t mostNamed = 20;
    std::vector<std::string> unused;
    for (size_t i = 0; i < header_.size() && unused.size() <= mostNamed; ++i) {
        if (!header_[i].empty() && std::ranges::count(columns_, std::optional(i)) == 0) {
            unused.push_back(unused.size() < mostNamed ? excerpt(header_[i]) : "…");
        }
    }
    if (!unused.empty()) {
        remarks.push_back(fillIn(Text::tr("These columns were left out: {0}."), joined(unused)));
    }
    if (!columnOf(AtomField::Vx) && !columnOf(AtomField::Vy)) {
        remarks.push_back(Text::tr("The file has no velocities, so the atoms start at rest."));
    } else if (!columnOf(AtomField::Vx) || !columnOf(AtomField::Vy)) {
        remarks.push_back(fillIn(Text::tr("The file has no column {0}, so that is 0."),
                                 columnOf(AtomField::Vx) ? "vy" : "vx"));
    }
    if (emptyNumbers_ > 0) {
        remarks.push_back(
            fillIn(Text::tr("Empty cells were read as 0: {0} of them."), emptyNumbers_));
    }
}

} // namespace atomarium
