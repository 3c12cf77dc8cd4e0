#pragma once

#include "engine/scene/setup.h"
#include "engine/support/function_ref.h"

namespace atomarium {

// These work on a law's matrix that has a row for each species.

/// Gives each cell the value that `change` returns for it, kept within what is valid.
void changeCells(Setup& setup, const std::string& key,
                 FunctionRef<double(size_t row, size_t column, double value)> change);

enum class Pattern : uint8_t { Random, Symmetric, Chains, Snakes, Zero, Transposed };

/// Locked species keep their rows.
void generateMatrix(Setup& setup, const std::string& key, Pattern pattern, uint32_t seed);

/// A row a line, with tabs between the cells.
std::string matrixText(const Matrix& matrix);

/// Reads rows of numbers as they come from a spreadsheet, a program or a web page. Throws an
/// InputError that names the row at fault.
Matrix matrixFromText(std::string_view text);

/// Adds species if the matrix has more rows than the scene. A smaller one fills the top left.
void pasteMatrix(Setup& setup, const std::string& key, const Matrix& matrix);

} // namespace atomarium
