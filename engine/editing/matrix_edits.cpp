#include "engine/editing/matrix_edits.h"

#include "engine/editing/setup_edits.h"
#include "engine/scene/limits.h"
#include "engine/support/errors.h"
#include "engine/support/random.h"

#include <algorithm>

namespace atomarium {
namespace {

/// From −1 to 1. Each species clings to its own kind and to the next, and in chains also to the one
/// before.
double linkedPattern(Pattern pattern, size_t row, size_t column, size_t size) {
    const bool next = column == (row + 1) % size;
    const bool previous = row == (column + 1) % size;
    if (pattern == Pattern::Chains) {
        return row == column || next || previous ? 1 : -1;
    }
    return row == column ? 1 : 0.2 * next;
}

Numbers numbersInLine(std::string line, size_t row) {
    // Where tabs or semicolons part the cells, a comma inside one is a decimal comma.
    const bool commasAreDecimal =
        line.find_first_of("\t;") != std::string::npos && line.find('.') == std::string::npos;
    std::ranges::replace(line, ',', commasAreDecimal ? '.' : ' ');
    Numbers numbers;
    for (const std::string_view word : splitAtAny(line, " \t;[]\"")) {
        const auto number = word == "true" || word == "false"
                                ? std::optional<double>(word == "true")
                                : parseNumber(word);
        if (!number) {
            throw InputError(Text::tr("Row {0} of the matrix has \"{1}\", which is not a number."),
                             row + 1, excerpt(word));
        }
        numbers.push_back(*number);
    }
    return numbers;
}

} // namespace

void changeCells(Setup& setup, const std::string& key,
                 FunctionRef<double(size_t row, size_t column, double value)> change) {
    const Parameter& parameter = setup.rules.parameter(key, "law.");
    Matrix matrix = setup.filledMatrix(key);
    for (size_t row = 0; row < matrix.size(); ++row) {
        for (size_t column = 0; column < matrix.size(); ++column) {
            const double value = std::clamp(change(row, column, matrix.at(row, column).value()),
                                            parameter.valid.low, parameter.valid.high);
            matrix.set(row, column, (parameter.isWhole() ? std::round(value) : value) + 0.0);
        }
    }
    const Matrix before = setup.filledMatrix(key);
    for (size_t row = 0; row < matrix.size() && parameter.symmetric; ++row) {
        for (size_t column = 0; column < matrix.size(); ++column) {
            if (matrix.at(row, column) != before.at(row, column)) {
                matrix.set(column, row, matrix.at(row, column));
            }
        }
    }
    // Where a matrix only overrides one of the law's numbers, the untouched cells go on following
    // it.
    const Matrix& given = setup.rules.matrix(key);
    const bool changed = matrix != before;
    for (size_t row = 0; row < matrix.size() && parameter.genes.empty(); ++row) {
        for (size_t column = 0; column < matrix.size(); ++column) {
            if (matrix.at(row, column) == before.at(row, column)) {
                matrix.set(row, column, given.at(row, column));
            }
        }
    }
    if (changed) {
        setup.rules.set(key, matrix);
    }
    if (setup.law->conform) {
        setup.law->conform(setup);
    }
}

void generateMatrix(Setup& setup, const std::string& key, Pattern pattern, uint32_t seed) {
    const Range span = setup.rules.parameter(key, "law.").slider;
    const Matrix before = setup.filledMatrix(key);
    const Random random(seed, Stream::Rules, 1);
    const auto within = [&](double share) {
        return std::round(100 * std::lerp(span.low, span.high, share)) / 100;
    };
    const auto drawn = [&](size_t a, size_t b) {
        return within(random.uniform(static_cast<uint32_t>(a * limits::species + b)).x);
    };
    changeCells(setup, key, [&](size_t row, size_t column, double value) {
        if (setup.isLocked(row)) {
            return value;
        }
        switch (pattern) {
        case Pattern::Random:
            return drawn(row, column);
        case Pattern::Symmetric:
            return setup.isLocked(column) ? *before.at(column, row)
                                          : drawn(std::min(row, column), std::max(row, column));
        case Pattern::Transposed:
            return *before.at(column, row);
        case Pattern::Zero:
            return 0.0;
        default:
            return within((linkedPattern(pattern, row, column, before.size()) + 1) / 2);
        }
    });
}

std::string matrixText(const Matrix& matrix) {
    std::string text;
    for (size_t row = 0; row < matrix.size(); ++row) {
        for (size_t column = 0; column < matrix.size(); ++column) {
            text += exactText(matrix.at(row, column).value_or(0)) +
                    (column + 1 < matrix.size() ? '\t' : '\n');
        }
    }
    return text;
}

Matrix matrixFromText(std::string_view text) {
    std::vector<Numbers> rows;
    for (const std::string_view line : splitAtAny(withoutByteOrderMark(text), "\r\n]")) {
        if (Numbers row = numbersInLine(std::string(line), rows.size()); !row.empty()) {
            rows.push_back(std::move(row));
        }
    }
    if (rows.empty() || rows.size() > limits::species) {
        throw InputError(
            Text::tr("A matrix needs 1 to {0} rows of numbers, and this text has {1}."),
            limits::species, rows.size());
    }
    Matrix matrix(rows.size());
    for (size_t row = 0; row < rows.size(); ++row) {
        if (rows[row].size() != rows.size()) {
            throw InputError(
                Text::tr(
                    "The matrix has {0} rows, so each needs {0} numbers, but row {1} has {2}."),
                rows.size(), row + 1, rows[row].size());
        }
        for (size_t column = 0; column < rows.size(); ++column) {
            matrix.set(row, column, rows[row][column]);
        }
    }
    return matrix;
}

void pasteMatrix(Setup& setup, const std::string& key, const Matrix& matrix) {
    checkValue(setup.rules.parameter(key, "law."), matrix, "law." + key);
    while (setup.species.size() < matrix.size()) {
        appendSpecies(setup);
    }
    changeCells(setup, key, [&](size_t row, size_t column, double value) {
        return matrix.at(row, column).value_or(value);
    });
}

} // namespace atomarium
